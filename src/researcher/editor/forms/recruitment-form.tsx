import { inTurn, set, valueAt } from '../../../core/study/editing/data';
import { Button } from '../../../ui';
import { useCanEdit, useSession } from '../draft/session';
import { Choices, Columns, Group, Numeric, Optional, Text, Toggle, useValue } from '../fields';
import { BonusForm } from './bonus-form';

const SOURCE_LABELS = {
  open: 'Open link',
  sona: 'SONA',
  connect: 'CloudResearch Connect',
  lab: 'Lab computer',
  personal: 'Single-use links',
};

const at = (...keys: string[]) => ['recruitment', ...keys];

const PROLIFIC_CODES = ['completed', 'no_consent', 'screened_out', 'failed_checks'];
const CODE_LETTERS = 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789';

const randomCode = () =>
  Array.from(
    crypto.getRandomValues(new Uint8Array(8)),
    (byte) => CODE_LETTERS[byte % CODE_LETTERS.length],
  ).join('');

function GenerateCodes() {
  const { edit } = useSession();
  const codes = useValue(at('prolific'));
  const missing = PROLIFIC_CODES.filter((name) => !valueAt(codes, [name]));
  if (!useCanEdit() || missing.length === 0) return null;
  const generate = () => edit(inTurn(...missing.map((name) => set(at('prolific', name), randomCode()))));
  return (
    <Button size="small" onClick={generate}>
      Generate the missing codes
    </Button>
  );
}

export function RecruitmentForm() {
  return (
    <>
      <Group title="Recruitment" path={at()}>
        <Columns>
          <Numeric path={at('target')} label="Target" />
          <Numeric path={at('expire_minutes')} label="Expire after (minutes)" />
        </Columns>
        <Toggle path={at('refill')} label="Refill expired places" />
        <Choices
          path={at('sources')}
          label="Sources"
          hint="The links that work. With none ticked: the services that have codes below or, without any, every link."
          labels={SOURCE_LABELS}
        />
      </Group>
      <BonusForm />
      <Group title="Completion codes">
        <Optional path={at('prolific')} label="Prolific">
          <Columns>
            <Text path={at('prolific', 'completed')} label="Prolific: completed" exact />
            <Text path={at('prolific', 'no_consent')} label="Prolific: no consent" exact />
            <Text path={at('prolific', 'screened_out')} label="Prolific: screened out" exact />
            <Text path={at('prolific', 'failed_checks')} label="Prolific: failed comprehension" exact />
          </Columns>
          <GenerateCodes />
        </Optional>
        <Optional path={at('sona')} label="SONA">
          <Text path={at('sona', 'credit_url')} label="SONA: credit address" exact />
        </Optional>
        <Optional
          path={at('connect')}
          label="CloudResearch Connect"
          hint="A code, a redirect or both for each ending."
        >
          <Text path={at('connect', 'completed')} label="Connect: completed" exact />
          <Text path={at('connect', 'redirect_url')} label="Connect: redirect" exact />
          <Columns>
            <Text path={at('connect', 'screened_out')} label="Connect: screened out" exact />
            <Text path={at('connect', 'screened_out_url')} label="Connect: screened out, redirect" exact />
            <Text path={at('connect', 'failed_checks')} label="Connect: failed comprehension" exact />
            <Text
              path={at('connect', 'failed_checks_url')}
              label="Connect: failed comprehension, redirect"
              exact
            />
          </Columns>
        </Optional>
        <Optional path={at('open')} label="Own links">
          <Text path={at('open', 'completed')} label="Own links: completed" exact />
          <Text path={at('open', 'redirect_url')} label="Own links: redirect" exact />
        </Optional>
      </Group>
    </>
  );
}
