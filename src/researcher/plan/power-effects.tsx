import { NO_VALUE } from '../../core/analysis/format';
import type { Assumptions } from '../../core/planning/power/assumptions';
import { effectLabel, gapCell } from '../../core/planning/power/assumptions-text';
import { gapOf, sizeOf } from '../../core/planning/power/effect-sizes';
import type { Effect, Outlook } from '../../core/planning/power/outlook';
import { Badge, Table, TableHead } from '../../ui';
import { NumberField } from './number-field';

interface EffectsTableProps {
  outlook: Outlook;
  effects: Effect[];
  label: string;
  assumed: Assumptions;
  onChange(effect: Effect, size: number | null): void;
}

export function EffectsTable({ outlook, effects, label, assumed, onChange }: EffectsTableProps) {
  const { expectations, defaulted } = assumed;
  return (
    <Table label={label}>
      <TableHead names={['Effect', 'Size (SDs)']} />
      <tbody>
        {effects.map((effect) => {
          const size = sizeOf(outlook, effect, expectations);
          return (
            <tr key={effect.id}>
              <th scope="row" className="power-effect">
                {effect.handle}. {effectLabel(outlook, effect)}
                <small>
                  {gapCell(outlook, effect.estimand, gapOf(effect, expectations)).text}{' '}
                  {defaulted.includes(effect.id) && <Badge>Default</Badge>}
                </small>
              </th>
              <td className="power-cell">
                {size === null ? (
                  NO_VALUE
                ) : (
                  <NumberField
                    hideLabel
                    signed
                    label={`Size of ${effect.handle}`}
                    value={size}
                    onChange={(value) => onChange(effect, value)}
                  />
                )}
              </td>
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}
