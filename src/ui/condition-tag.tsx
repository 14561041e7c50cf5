import { conditionColour } from './condition-colour';

export function ConditionTag({
  condition,
  conditions,
}: {
  condition: string;
  conditions: readonly string[];
}) {
  return (
    <span className="ui-condition">
      <span style={{ background: conditionColour(condition, conditions) }} />
      {condition}
    </span>
  );
}
