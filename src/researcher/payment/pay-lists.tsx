import { CheckCheck, Download } from 'lucide-react';
import { useState } from 'react';
import type { Payment } from '../../api/researcher-contract';
import { listed } from '../../core/analysis/format';
import { formatAmount } from '../../core/study/bonus';
import { Button, Card, download, Grid, Notice, plural, toastError } from '../../ui';
import { useStudy } from '../shell/study';
import { AmountField, useAmount } from './amounts';
import { payout } from './ledger/payout';
import type { Person } from './ledger/reconcile';
import { type Marking, MarkPaidDialog } from './mark-paid-dialog';
import { requireStillUnpaid } from './recruits';

const peopleIn = (count: number) => plural(count, 'person', 'people');

function EarnedBonuses({ totalCents, currencies, unknown }: ReturnType<typeof payout>['earned']) {
  if (currencies.length === 0) return null;
  return (
    <>
      <p>
        The list holds the bonus that each person earned: {formatAmount(totalCents)} in all. They were
        promised it in {listed(currencies)}. Prolific pays every line in your workspace’s currency.
      </p>
      {unknown.length > 0 && (
        <Notice tone="warning" title={`What ${peopleIn(unknown.length)} earned cannot be worked out`}>
          Their answers have been erased, or their log is impossible. Decide what to pay them, and add it on
          Prolific before you mark them: <code>{unknown.join(', ')}</code>
        </Notice>
      )}
    </>
  );
}

export function PayLists({ people, payment }: { people: Person[]; payment: Payment }) {
  const { slug } = useStudy();
  const [bonus, reward] = [useAmount('bonus', payment), useAmount('reward', payment)];
  const [marking, setMarking] = useState<Marking | null>(null);
  const owed = people.filter(({ verdict }) => verdict === 'owed').length;
  const isValid = bonus.cents !== null && (reward.cents !== null || owed === 0);
  const amounts = {
    bonusCents: bonus.cents ?? payment.bonus_cents,
    rewardCents: reward.cents ?? payment.reward_cents,
  };
  const { payees, approvals, bonuses, earned } = payout(people, amounts);
  const bonusTotal = `${formatAmount(bonuses.totalCents)} to ${peopleIn(bonuses.count)}`;
  const sessions = payees.map((payee) => payee.sessions);
  const saveAmounts = () => Promise.all([bonus.save(), reward.save()]);

  async function offer(name: string, text: string) {
    await saveAmounts();
    await requireStillUnpaid(slug, sessions.flat(), amounts);
    download(`${slug}-${name}.txt`, text, 'text/plain');
  }
  async function askToMark() {
    await saveAmounts();
    const note =
      bonuses.count > 0 ? `Prolific should have taken the bonus list: ${bonusTotal}.` : 'They get no bonus.';
    setMarking({ people: sessions, amounts, note: `${note} Later lists leave them out.` });
  }

  return (
    <>
      <Card
        title="1. Approve"
        description="Paste this list into Prolific’s bulk approval. It has one ID a line."
        actions={
          <Button
            icon={Download}
            disabled={approvals.count === 0}
            onClick={() => offer('approve', approvals.text).catch(toastError)}
          >
            Approval list ({peopleIn(approvals.count)})
          </Button>
        }
      />
      <Card
        title="2. Pay any bonuses"
        description="Paste this list into Prolific’s bulk bonus payment, once: pasted twice, it pays twice."
        actions={
          <Button
            icon={Download}
            disabled={!isValid || bonuses.count === 0}
            onClick={() => offer('bonuses', bonuses.text).catch(toastError)}
          >
            Bonus list
            {isValid && bonuses.count > 0 && ` (${bonusTotal})`}
          </Button>
        }
      >
        <EarnedBonuses {...earned} />
        <Grid>
          <AmountField
            label="Bonus each"
            hint={`${earned.currencies.length > 0 ? 'On top of what they earned. ' : ''}In pounds or dollars, not pence or cents.`}
            amount={bonus}
          />
          {owed > 0 && (
            <AmountField
              label="The study’s reward"
              hint={`Added for the ${peopleIn(owed)} owed it. Left empty, they stay unpaid.`}
              amount={reward}
            />
          )}
        </Grid>
      </Card>
      <Card
        title="3. Mark as paid"
        description="Once Prolific has taken the lists. Later lists then leave these people out."
        actions={
          <Button
            variant="primary"
            icon={CheckCheck}
            disabled={!isValid || payees.length === 0}
            onClick={() => askToMark().catch(toastError)}
          >
            Mark {peopleIn(payees.length)} as paid
          </Button>
        }
      />
      {marking && <MarkPaidDialog {...marking} onClose={() => setMarking(null)} />}
    </>
  );
}
