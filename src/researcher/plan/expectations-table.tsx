import { NO_VALUE } from '../../core/analysis/format';
import { cellHeading } from '../../core/planning/power/assumptions-text';
import { type Expectations, expectedOf } from '../../core/planning/power/effect-sizes';
import { type Outlook, testedIn } from '../../core/planning/power/outlook';
import { ConditionTag, Table } from '../../ui';
import { NumberField } from './number-field';

interface ExpectationsTableProps {
  outlook: Outlook;
  expectations: Expectations;
  onChange(cell: string, outcome: string, part: 'mean' | 'sd', value: number | null): void;
}

const UNITS = { share: ' (%)', seconds: ' (s)', count: ' (count)', score: '' };
const PARTS = { mean: 'Mean', sd: 'SD' } as const;

export function ExpectationsTable({ outlook, expectations, onChange }: ExpectationsTableProps) {
  const outcomes = testedIn(outlook);
  const ids = outlook.cells.map(({ id }) => id);
  const heading = cellHeading(outlook);
  const columns = outcomes.flatMap((outcome) => (['mean', 'sd'] as const).map((part) => ({ outcome, part })));
  return (
    <Table label="Expected means and standard deviations">
      <thead>
        <tr>
          <th scope="col" rowSpan={2}>
            {heading}
          </th>
          {outcomes.map(({ id, label, unit, range }) => (
            <th key={id} scope="colgroup" colSpan={2} className="power-label">
              {label}
              {range ? ` (${range.join(' to ')})` : UNITS[unit]}
            </th>
          ))}
        </tr>
        <tr>
          {columns.map(({ outcome, part }) => (
            <th key={outcome.id + part} scope="col">
              {PARTS[part]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ids.map((id) => (
          <tr key={id}>
            <th scope="row">{heading === 'Cell' ? id : <ConditionTag condition={id} conditions={ids} />}</th>
            {columns.map(({ outcome, part }) => (
              <td key={outcome.id + part} className="power-cell">
                {id in outcome.cells ? (
                  <NumberField
                    hideLabel
                    label={`${id}: ${outcome.label}, ${PARTS[part]}`}
                    percent={outcome.unit === 'share'}
                    signed={outcome.unit === 'score' && part === 'mean'}
                    value={expectedOf(expectations, id, outcome.id)[part]}
                    onChange={(value) => onChange(id, outcome.id, part, value)}
                  />
                ) : (
                  NO_VALUE
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
