import { formatInterval, formatValue } from '../../core/analysis/format';
import { HEADLINES, MEASURES } from '../../core/analysis/measures';
import { Card, ConditionTag, formatCount, Table, TableHead } from '../../ui';
import { colouredCells } from '../../ui/figures/common';
import type { DashboardData } from '../data/results';

/** What each cell's design is, and its means on the measures that every study has. */
export function Headlines({ data }: { data: DashboardData }) {
  const { conditions } = data.results;
  const everyCondition = colouredCells(data.results);
  return (
    <Card flush>
      <Table label="Means by condition, with 95% intervals">
        <TableHead
          names={['Means, with 95% intervals']}
          numbers={HEADLINES.map((outcome) => MEASURES[outcome].label)}
        />
        <tbody>
          {conditions.map(({ condition, n, design, means }) => (
            <tr key={condition}>
              <th scope="row">
                <ConditionTag condition={condition} conditions={everyCondition} />
                <small>{[`n = ${formatCount(n)}`, design.join('; ')].filter(Boolean).join(' · ')}</small>
              </th>
              {HEADLINES.map((outcome) => (
                <td key={outcome} className="ui-number" data-label={MEASURES[outcome].label}>
                  <span className="results-mean">
                    {formatValue(means[outcome].estimate, MEASURES[outcome].unit)}
                  </span>
                  <small title={means[outcome].reason ?? '95% interval'}>
                    {means[outcome].reason === null
                      ? formatInterval(means[outcome], MEASURES[outcome].unit)
                      : 'no interval'}
                  </small>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}
