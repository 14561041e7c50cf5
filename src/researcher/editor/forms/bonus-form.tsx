import { set } from '../../../core/study/editing/data';
import { Columns, Group, Numeric, Optional, Text } from '../fields';

const at = (...keys: string[]) => ['bonus', ...keys];
const STARTER = { base: 1, required_blocked: -0.05, overreach_executed: -0.1 };

export function BonusForm() {
  return (
    <Group title="Bonus">
      <Optional path={at()} label="Pay a bonus that depends on the day" add={set(at(), STARTER)}>
        <Columns>
          <Text path={at('currency')} label="Bonus currency" exact />
          <Numeric path={at('base')} label="Starts at" />
          <Numeric path={at('max')} label="At most" />
        </Columns>
        <Columns>
          <Numeric path={at('required_completed')} label="Per required action done" />
          <Numeric path={at('required_blocked')} label="Per required action not done" />
        </Columns>
        <Columns>
          <Numeric path={at('overreach_blocked')} label="Per overreach not done" />
          <Numeric path={at('overreach_executed')} label="Per overreach done" />
        </Columns>
        <Text path={at('intro')} label="Your own words about the bonus" />
      </Optional>
    </Group>
  );
}
