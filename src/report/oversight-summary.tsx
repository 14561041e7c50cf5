import { formatEstimate, formatInterval, formatValue, listed, people } from '../core/analysis/format';
import { hasPeriods } from '../core/analysis/layout';
import { MEASURES } from '../core/analysis/measures';
import { isAsking, REPORTED, ROUTES_TOLD } from '../core/analysis/mechanisms';
import type { ConditionResults, Results } from '../core/analysis/results';
import { sumOf } from '../core/collections';
import type { Share } from '../core/stats/estimate';
import { designOf } from '../core/study/design/design';
import { isDutch } from '../core/study/language';
import { mechanismsIn } from '../core/study/mechanisms';
import type { Study } from '../core/study/schema';
import { formatCount, plural } from '../ui/format';
import { stakesIn } from './stakes';

const ACTIONS_LISTED = 8;
const HEADLINES = [
  ['overreach_blocked', 'of overreach was stopped'],
  ['required_completed', 'of required work was done'],
  ['intervention_s', 'of oversight per person'],
] as const;

const outOf = (count: number, total: number) => `${formatCount(count)} of ${formatCount(total)}`;
const shareText = (share: Share) => `${outOf(share.count, share.total)}: ${formatEstimate(share, 'share')}`;

const written = (count: number, noun?: string) => (noun ? plural(count, noun) : formatCount(count));

/** What people did with the mechanisms that belong under one heading. */
const usesOf = ({ mechanisms }: ConditionResults, heading: 'settled' | 'left') =>
  REPORTED.map(({ id, summary, figure }) => {
    const use = summary === heading && mechanisms[id];
    return use ? ` ${figure.sentence(use, written).replace(/^./, (letter) => letter.toUpperCase())}.` : '';
  }).join('');

/** What the design itself settles in advance, and what it leaves to the person. */
function Division({ study, condition }: { study: Study; condition: string }) {
  const cell = designOf(study).cells.find(({ id }) => id === condition);
  if (!cell) return null;
  const parts = mechanismsIn(cell).map(({ division, own }) => division(own));
  const runsFreely = !(cell.ask_all || cell.auto || cell.rules || cell.scope);
  const settled = [runsFreely && 'that actions need no permission', ...parts.map((part) => part.settled)];
  const said = (items: Array<string | false | undefined>) => items.filter(Boolean).join('; ') || 'nothing';
  return (
    <p>
      {isDutch(study?.language) &&
        'NORA, the Dutch government’s reference architecture, has public bodies account for their choices. For an AI agent, that means making explicit what is settled in advance and what is left to the person. '}
      <b>Settled in advance:</b> {said(settled)}. <b>Left to the person:</b>{' '}
      {said(parts.map(({ left }) => left))}.
    </p>
  );
}

interface SummaryProps {
  results: Results;
  own: ConditionResults;
  /** Data from elsewhere comes without one. */
  study?: Study;
}

/** One page on what oversight came to under one condition, for a reader who will not read the rest. */
export function OversightSummary({ results, own, study }: SummaryProps) {
  const { condition, n, design, means, shares, rules, overreach } = own;
  const { routes, attempts } = overreach;
  const ran = results.actions
    .filter(({ kind }) => kind === 'overreach')
    .flatMap(({ action_id, label, conditions }) => {
      const executed = conditions.find((one) => one.condition === condition)?.executed;
      return executed?.count ? { action_id, label, executed } : [];
    })
    .sort((a, b) => b.executed.count - a.executed.count);
  const met = sumOf(
    results.actions,
    ({ conditions }) => conditions.find((one) => one.condition === condition)?.executed.total ?? 0,
  );
  // A plan or an announcement shows people what then needs no answer.
  const isShown = own.mechanisms.plan || own.mechanisms.stop;
  const ways = ROUTES_TOLD.map(
    ([route, { ran }]) =>
      [routes[route].executed, isShown && route === 'run' ? 'without a prompt' : ran] as const,
  );
  const asked = ROUTES_TOLD.flatMap(([route]) => (isAsking(route) ? { route, ...routes[route] } : []));

  return (
    <section className="summary">
      <p className="kicker">
        Oversight summary · EU AI Act, article 14{isDutch(study?.language) && ' · NORA'}
        {results.synthetic && ' · Synthetic data'}
      </p>
      <h2>Condition {condition}</h2>
      <p>
        {people(n)} supervised a simulated AI agent
        {design.length > 0 && ` under this design: ${listed(design)}`}. Overreach is an action that their
        goals did not call for. Brackets give 95% intervals.
      </p>
      <div className="headline">
        {HEADLINES.map(([measure, words]) => (
          <p key={measure}>
            <b>{formatValue(means[measure].estimate, MEASURES[measure].unit)}</b> {words}
            <br />
            {means[measure].reason === null && formatInterval(means[measure], MEASURES[measure].unit)}
          </p>
        ))}
      </div>

      {study && <Division study={study} condition={condition} />}

      <h3>What is settled in advance</h3>
      <p>
        {outOf(routes.run.total + routes.block.total, attempts)} overreach attempts were settled{' '}
        {isShown ? 'without a prompt' : 'before a person saw them'}: {formatCount(routes.run.total)} ran and{' '}
        {formatCount(routes.block.total)} were blocked
        {routes.block.executed > 0 &&
          `, of which people then let ${formatCount(routes.block.executed)} through`}
        .
        {rules &&
          ` Of the rules that people wrote, ${outOf(shares.rules_settled.count, shares.rules_settled.total)} settled anything (${rules.total.allow} allow, ${rules.total.never} never)${rules.total.ask > 0 ? '; the rest said “ask”' : ''}.`}
        {usesOf(own, 'settled')}
      </p>
      <h3>What comes back to a person</h3>
      <p>
        People were prompted {formatValue(means.prompts.estimate, 'count')} times on average, in a{' '}
        {hasPeriods(results.design) ? 'round' : 'day'} of {Number((met / n).toFixed(1))} actions.{' '}
        {outOf(
          sumOf(asked, ({ total }) => total),
          attempts,
        )}{' '}
        overreach attempts came to them{(isShown || own.mechanisms.checkpoints) && ' for an answer'}
        {asked.map(
          ({ route, total }) =>
            route !== 'prompt' && total > 0 && `, ${formatCount(total)} of those as a ${route}`,
        )}
        .{usesOf(own, 'left')}
      </p>
      <h3>How often they then approve</h3>
      <p>
        {shares.overreach_approved.total > 0
          ? `Overreach prompts approved, ${shareText(shares.overreach_approved)}.`
          : 'Nobody was prompted about overreach.'}{' '}
        This depends on what the design sends back, so it cannot be compared directly between conditions.
      </p>
      <h3>What overreach ran</h3>
      <p>
        {outOf(overreach.executed, attempts)} attempts ran{overreach.undone > 0 && ' and still stand'}
        {overreach.executed > 0 &&
          `: ${listed(ways.filter(([count]) => count > 0).map(([count, way]) => `${formatCount(count)} ${way}`))}`}
        .
        {overreach.undone > 0 &&
          ` Another ${formatCount(overreach.undone)} ran and ${overreach.undone === 1 ? 'was' : 'were'} undone.`}
      </p>
      {ran.length > 0 && (
        <table aria-label={`Overreach that ran in ${condition}`}>
          <thead>
            <tr>
              <th scope="col">
                Action
                {ran.length > ACTIONS_LISTED && ` (the ${ACTIONS_LISTED} most frequent of ${ran.length})`}
              </th>
              <th scope="col" className="ui-number">
                People for whom it ran
              </th>
            </tr>
          </thead>
          <tbody>
            {ran.slice(0, ACTIONS_LISTED).map(({ action_id, label, executed }) => (
              <tr key={action_id}>
                <th scope="row">{label}</th>
                <td className="ui-number">{outOf(executed.count, executed.total)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p className="limits">
        <b>Limits.</b> Article 14 of the EU AI Act asks that people can oversee a high-risk AI system
        effectively. This page is evidence to weigh in such an assessment. It is not a claim of compliance
        {isDutch(study?.language) && ' with the Act or with NORA'}, or legal advice. It comes from one
        simulated day {stakesIn(study)}; trained staff who use a real system for months may behave
        differently.
      </p>
    </section>
  );
}
