import { groupBy } from '../../core/collections';
import { designOf, sequenceIn } from '../../core/study/design/design';
import { sequenceTable } from '../../core/study/design/words';
import type { Study } from '../../core/study/schema';
import { Card, formatCount, Table, TableHead } from '../../ui';
import { countSessions, DROPPED_OUT, type Groups, type Status } from './counts';

const COUNTS: Record<string, readonly Status[] | undefined> = {
  Completed: ['completed'],
  Assigned: undefined,
  'Taking part': ['active'],
  'Dropped out': DROPPED_OUT,
};

/** Shows whether the order of the periods has stayed balanced, over all groups. */
export function BySequence({ study, groups }: { study: Study; groups: Groups }) {
  if (designOf(study).periods === 1) return null;
  const bySequence = groupBy(groups, ({ order }) => String(sequenceIn(order)));
  if (countSessions(groups) === 0) return null;
  return (
    <Card title="Sequences" flush>
      <Table label="Sessions by sequence">
        <TableHead names={['Sequence']} numbers={Object.keys(COUNTS)} />
        <tbody>
          {sequenceTable(study).rows.map(([sequence = '', ...turns]) => (
            <tr key={sequence}>
              <th scope="row" className="live-sequence">
                {sequence}. <span className="ui-muted">{turns.join(' → ')}</span>
              </th>
              {Object.entries(COUNTS).map(([header, statuses]) => (
                <td key={header} className="ui-number">
                  {formatCount(countSessions(bySequence.get(sequence) ?? [], { statuses }))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}
