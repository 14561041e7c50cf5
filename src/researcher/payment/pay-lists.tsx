import { CheckCheck, Download } from 'lucide-react';
import { useState } from 'react';
import { centsOf, formatAmount, MAX_AMOUNT, payout } from '../../core/payment/payout';
import type { Person } from '../../core/payment/reconcile';
import { Button, Card, download, Grid, plural, TextField } from '../../ui';
import { useStudy } from '../shell/study';
import { MarkPaidDialog } from './mark-paid-dialog';

const peopleIn = (count: number) => plural(count, 'person', 'people');

function AmountField({
  onChange,
  ...field
}: {
  label: string;
  hint: string;
  value: string;
  onChange(text: string): void;
}) {
  const error = centsOf(field.value) === null && `Give pounds or dollars, such as 1.50, up to ${MAX_AMOUNT}.`;
  return (
    <TextField
      {...field}
      inputMode="decimal"
      placeholder="0.00"
      error={error}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}

export function PayLists({ people }: { people: Person[] }) {
  const { slug } = useStudy();
  const [bonus, setBonus] = useState('');
  const [reward, setReward] = useState('');
  const [marking, setMarking] = useState<Person[] | null>(null);
  const owed = people.filter(({ verdict }) => verdict === 'owed').length;
  const [bonusCents, rewardCents] = [centsOf(bonus), owed > 0 ? centsOf(reward) : 0];
  const isValid = bonusCents !== null && rewardCents !== null;
  const { payees, approvals, bonuses } = payout(people, {
    bonusCents: bonusCents ?? 0,
    rewardCents: rewardCents ?? 0,
  });

  return (
    <>
      <Card
        title="1. Approve"
        description="Paste this list into Prolific’s bulk approval. It has one ID a line."
        actions={
          <Button
            icon={Download}
            disabled={approvals.count === 0}
            onClick={() => download(`${slug}-approve.txt`, approvals.text, 'text/plain')}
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
            onClick={() => download(`${slug}-bonuses.txt`, bonuses.text, 'text/plain')}
          >
            Bonus list
            {isValid &&
              bonuses.count > 0 &&
              ` (${formatAmount(bonuses.totalCents)} to ${peopleIn(bonuses.count)})`}
          </Button>
        }
      >
        <Grid>
          <AmountField
            label="Bonus each"
            hint="In pounds or dollars, not pence or cents."
            value={bonus}
            onChange={setBonus}
          />
          {owed > 0 && (
            <AmountField
              label="The study’s reward"
              hint={`Added for the ${peopleIn(owed)} owed it. Left empty, they stay unpaid.`}
              value={reward}
              onChange={setReward}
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
            onClick={() => setMarking(payees)}
          >
            Mark {peopleIn(payees.length)} as paid
          </Button>
        }
      />
      {marking && (
        <MarkPaidDialog people={marking.map(({ sessions }) => sessions)} onClose={() => setMarking(null)} />
      )}
    </>
  );
}
