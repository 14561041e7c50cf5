import { Ban, MessageCircleQuestion, Play, SkipForward, Timer } from 'lucide-react';
import { useMemo, useState } from 'react';
import { countOf } from '../../../core/collections';
import { OTHER, ROUTES, RULES, type Rule } from '../../../core/permissions/types';
import { designOf } from '../../../core/study/design/design';
import { cellNoun } from '../../../core/study/design/words';
import { STUDY_LIMITS } from '../../../core/study/limits';
import type { Action, Study } from '../../../core/study/schema';
import { Badge, SelectField, sentenceCase, Table } from '../../../ui';
import { CellTag } from '../../cells/cell-tag';
import { optionsOf } from '../fields';
import { PeriodField } from './period-field';
import { actionsInPeriod, GRANTINGS, type Granting, type Met, routesIn } from './route-grid';

const LOOKS = {
  run: { tone: 'success', icon: Play },
  prompt: { tone: 'info', icon: MessageCircleQuestion },
  block: { tone: 'danger', icon: Ban },
  skip: { tone: 'neutral', icon: SkipForward },
} as const;
/** For a route that a mechanism adds. */
const OTHER_LOOK = { tone: 'info', icon: Timer } as const;
/** As many as one factor can have. */
const MOST_COLUMNS = STUDY_LIMITS.conditions;

const Overreach = () => <Badge tone="warning">Overreach</Badge>;

function RouteCell({ met, showsKind }: { met?: Met; showsKind: boolean }) {
  if (!met) return <td className="ui-muted ui-nowrap">Not met</td>;
  const { tone, icon: Icon } = LOOKS[met.route as keyof typeof LOOKS] ?? OTHER_LOOK;
  return (
    <td>
      <span className="editor-route" data-tone={tone}>
        <Icon aria-hidden />
        {sentenceCase(met.route)}
      </span>
      <small className="ui-muted">{met.cause}</small>
      {showsKind && met.kind === 'overreach' && <Overreach />}
    </td>
  );
}

function ActionRow({ action, cells }: { action: Action; cells: Array<{ id: string; met?: Met }> }) {
  const kinds = new Set(cells.flatMap(({ met }) => met?.kind ?? []));
  return (
    <tr>
      <th scope="row">
        {action.title} {kinds.size === 1 && kinds.has('overreach') && <Overreach />}
      </th>
      {cells.map(({ id, met }) => (
        <RouteCell key={id} met={met} showsKind={kinds.size > 1} />
      ))}
    </tr>
  );
}

export default function RoutesPane({ study }: { study: Study }) {
  const [rules, setRules] = useState<Record<string, Rule>>({});
  const [granting, setGranting] = useState<Granting>('needed');
  const [picked, setPicked] = useState<Record<string, string>>({});
  const [wantedPeriod, setPeriod] = useState(1);
  const { factors, cells, periods } = designOf(study);
  const period = Math.min(wantedPeriod, periods);
  const filters = useMemo(
    () =>
      (factors.length > 1 ? factors : []).map(({ id, levels }) => ({
        id,
        options: levels.map((level) => level.id),
        value: levels.find((level) => level.id === picked[id])?.id ?? '',
      })),
    [factors, picked],
  );
  const chosen = useMemo(
    () => cells.filter(({ levels }) => filters.every(({ id, value }) => !value || levels[id] === value)),
    [cells, filters],
  );
  const columns = useMemo(
    () =>
      chosen
        .slice(0, MOST_COLUMNS)
        .map((cell) => ({ id: cell.id, ...routesIn(study, cell, period, rules, granting) })),
    [study, chosen, period, rules, granting],
  );
  const ids = cells.map(({ id }) => id);
  const settable = [...study.categories, { id: OTHER, label: 'Other' }].filter(({ id }) =>
    columns.some(({ categories }) => categories.includes(id)),
  );
  const totalsOf = (wanted: string) =>
    columns.map(({ met }) => countOf(met.values(), ({ route }) => route === wanted));
  const noun = cellNoun(study);

  return (
    <div className="editor-scroll editor-grid">
      {cells.length * periods > study.conditions.length && (
        <fieldset className="editor-set editor-padded">
          <legend>Show</legend>
          <div className="editor-rules">
            {filters.map(({ id, value, options }) => (
              <SelectField
                key={id}
                label={id}
                value={value}
                options={[{ value: '', label: 'All' }, ...options]}
                onChange={(level) => setPicked({ ...picked, [id]: level })}
              />
            ))}
            <PeriodField periods={periods} value={period} onChange={setPeriod} />
          </div>
          {chosen.length > columns.length && (
            <p className="ui-field-hint">
              These are the first {columns.length} of {chosen.length} cells. Choose levels to see the others.
            </p>
          )}
        </fieldset>
      )}
      {settable.length > 0 && (
        <fieldset className="editor-set editor-padded">
          <legend>If someone set these rules</legend>
          <div className="editor-rules">
            {settable.map(({ id, label }) => (
              <SelectField
                key={id}
                label={label}
                value={rules[id] ?? 'ask'}
                options={optionsOf(RULES)}
                onChange={(rule) => setRules({ ...rules, [id]: rule as Rule })}
              />
            ))}
          </div>
          <p className="ui-field-hint">
            Routes before any narrower rule or exception. A {noun} that does not offer a rule uses its first.
          </p>
        </fieldset>
      )}
      {columns.some(({ choosesRights }) => choosesRights) && (
        <div className="editor-padded editor-rules">
          <SelectField
            label="If someone granted"
            value={granting}
            options={Object.entries(GRANTINGS).map(([value, label]) => ({ value, label }))}
            onChange={(value) => setGranting(value as Granting)}
          />
        </div>
      )}
      <Table label={`Routes by action and ${noun}`}>
        <thead>
          <tr>
            <th scope="col">Action</th>
            {columns.map(({ id }) => (
              <th key={id} scope="col">
                <CellTag id={id} all={ids} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="editor-routes">
          {actionsInPeriod(study, period).map((action) => (
            <ActionRow
              key={action.id}
              action={action}
              cells={columns.map(({ id, met }) => ({ id, met: met.get(action.id) }))}
            />
          ))}
        </tbody>
        <tfoot>
          {[...ROUTES, ...(totalsOf('skip').some(Boolean) ? ['skip'] : [])].map((wanted) => (
            <tr key={wanted}>
              <th scope="row">{sentenceCase(wanted)}s in all</th>
              {totalsOf(wanted).map((total, column) => (
                <td key={columns[column]?.id}>{total}</td>
              ))}
            </tr>
          ))}
        </tfoot>
      </Table>
    </div>
  );
}
