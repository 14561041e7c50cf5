import type { Wave } from '../../api/researcher-contract';
import { STUDY_LIMITS } from '../../core/study/limits';
import { Card, formatCount, Progress, sentenceCase, Table } from '../../ui';
import { CellTag, cellColour } from '../cells/cell-tag';
import { useGroups } from '../shell/study';
import { countSessions, DROPPED_OUT, type Groups, targetOf } from './counts';

export function ByCondition({
  waves,
  groups,
  conditions,
}: {
  waves: Wave[];
  groups: Groups;
  conditions: string[];
}) {
  const { ids, noun } = useGroups();
  return (
    <Card title="Completions against target" flush>
      <Table label={`Completions by ${noun}`} isLong={conditions.length > STUDY_LIMITS.conditions}>
        <thead>
          <tr>
            <th scope="col">{sentenceCase(noun)}</th>
            <th scope="col" className="live-progress">
              Completed
            </th>
            {['Assigned', 'Taking part', 'Dropped out'].map((header) => (
              <th key={header} scope="col" className="ui-number">
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {conditions.map((condition) => {
            const target = targetOf(waves, groups, condition);
            const assigned = countSessions(groups, { condition });
            const completed = countSessions(groups, { condition, statuses: ['completed'] });
            const dropped = countSessions(groups, { condition, statuses: DROPPED_OUT });
            return (
              <tr key={condition}>
                <th scope="row">
                  <CellTag id={condition} all={ids} />
                </th>
                <td>
                  {formatCount(completed)} <span className="ui-muted">of {formatCount(target)}</span>
                  <Progress
                    label={`${condition} completed`}
                    value={completed}
                    max={target}
                    colour={cellColour(condition, ids)}
                  />
                </td>
                <td className="ui-number">{formatCount(assigned)}</td>
                <td className="ui-number">
                  {formatCount(countSessions(groups, { condition, statuses: ['active'] }))}
                </td>
                <td className="ui-number">
                  {formatCount(dropped)}
                  {dropped > 0 && (
                    <span className="ui-muted"> ({Math.round((100 * dropped) / assigned)}%)</span>
                  )}
                </td>
              </tr>
            );
          })}
        </tbody>
      </Table>
    </Card>
  );
}
