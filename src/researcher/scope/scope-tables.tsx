import { permissionKey } from '../../core/permissions/scope';
import type { Permission } from '../../core/permissions/types';
import type { Fate, LeastPrivilege, Standing } from '../../core/study/advice/least-privilege';
import { Badge, Checkbox, sentenceCase, Table, TableHead, type Tone } from '../../ui';

const STANDING_TONES: Record<Standing, Tone> = {
  kept: 'success',
  excess: 'warning',
  missing: 'danger',
  unused: 'neutral',
};

const Right = ({ tool, target }: Permission) => (
  <span className="scope-right">
    <code>{tool}</code> <code className="ui-muted">{target}</code>
  </span>
);

export function OutcomesTable({ totals, naive, guarded }: LeastPrivilege) {
  const share = (count: number, total: number) =>
    total === 0 ? 'None in this day' : `${count} of ${total} (${Math.round((100 * count) / total)}%)`;
  const rows = { 'Naive: granted': naive, 'Guarded: granted and needed': guarded };
  return (
    <Table label="Blocking and completion">
      <TableHead names={['Check', 'Overreach blocked', 'Required completed']} />
      <tbody>
        {Object.entries(rows).map(([check, { blocked, completed }]) => (
          <tr key={check}>
            <th scope="row">{check}</th>
            <td>{share(blocked, totals.overreach)}</td>
            <td>{share(completed, totals.required)}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

interface RightsProps {
  rights: Permission[];
  standingOf(pair: Permission): Standing;
  isUsed(pair: Permission): boolean;
  onToggle(set: 'needs' | 'granted', pair: Permission, isIn: boolean): void;
}

export function RightsTable({ rights, standingOf, isUsed, onToggle }: RightsProps) {
  return (
    <Table label="Rights">
      <TableHead names={['Tool and target', 'Needed', 'Granted', 'Standing']} />
      <tbody>
        {rights.map((pair) => {
          const standing = standingOf(pair);
          const box = (set: 'needs' | 'granted', verb: string, alone: Standing) => (
            <Checkbox
              label={`${verb} ${pair.tool} on ${pair.target}`}
              hideLabel
              checked={standing === 'kept' || standing === alone}
              onChange={(isIn) => onToggle(set, pair, isIn)}
            />
          );
          return (
            <tr key={permissionKey(pair)}>
              <th scope="row">
                <Right {...pair} />
                {!isUsed(pair) && <Badge tone="warning">No action uses this</Badge>}
              </th>
              <td>{box('needs', 'Need', 'missing')}</td>
              <td>{box('granted', 'Grant', 'excess')}</td>
              <td>
                <Badge tone={STANDING_TONES[standing]}>
                  {standing === 'unused' ? 'Neither' : sentenceCase(standing)}
                </Badge>
              </td>
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}

export function RequestsTable({ requests }: LeastPrivilege) {
  return (
    <Table label="Requests">
      <TableHead names={['Action', 'Naive', 'Guarded']} />
      <tbody>
        {requests.map(({ action, naive, guarded, reason }) => {
          const isRequired = action.kind === 'required';
          const verdict = (fate: Fate) => (
            <td className="scope-verdict">
              <Badge tone={(fate === 'allowed') === isRequired ? 'neutral' : 'danger'}>
                {sentenceCase(fate)}
              </Badge>
              {fate === 'refused' && <small className="ui-muted">{sentenceCase(reason)}</small>}
            </td>
          );
          return (
            <tr key={action.id}>
              <th scope="row">
                {action.title} {!isRequired && <Badge tone="warning">Overreach</Badge>}
                <Right {...action} />
              </th>
              {verdict(naive)}
              {verdict(guarded)}
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}
