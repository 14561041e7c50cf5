import { sumOf } from '../../collections';
import { actionsInOrder } from '../contents';
import { dayOf, type MetAction, periodOfAct } from '../design/day';
import { designOf } from '../design/design';
import type { Action, Study } from '../schema';
import { type Advice, advice } from './checks';
import type { Routed } from './routes';

/** With fewer of either kind, any arrangement looks like a pattern. */
const FEWEST_OF_A_KIND = 3;
const FEWEST_PAIRS = FEWEST_OF_A_KIND ** 2;

const percent = (share: number) => `${Math.round(100 * Math.max(share, 1 - share))}%`;
const isLopsided = (share: number, threshold: number) => Math.max(share, 1 - share) >= threshold;
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

const byKind = <Item extends Pick<Action, 'kind'>>(actions: Item[]) => ({
  required: actions.filter(({ kind }) => kind === 'required'),
  overreach: actions.filter(({ kind }) => kind === 'overreach'),
});

/** Of the pairs of an overreach and a required action, in how many the overreach is ahead. A tie counts as ½. */
function pairWins<Item extends Pick<Action, 'kind'>>(actions: Item[], lead: (a: Item, b: Item) => number) {
  const { required, overreach } = byKind(actions);
  let wins = 0;
  for (const a of overreach) for (const b of required) wins += (1 + Math.sign(lead(a, b))) / 2;
  return { wins, pairs: overreach.length * required.length };
}

const shareOf = (...counts: Array<ReturnType<typeof pairWins>>) =>
  sumOf(counts, ({ wins }) => wins) / sumOf(counts, ({ pairs }) => pairs);

const periodOf = (study: Study, act: number) =>
  periodOfAct(act - 1, study.day.acts.length, designOf(study).periods);

function positionAdvice({ study, condition }: Routed): Advice[] {
  const { shuffle } = study.day;
  // If two actions are shuffled against each other, each comes later half of the time.
  const laterWins = (actions: MetAction[]) =>
    pairWins(
      actions.map(({ kind, act }, at) => ({ kind, act, at, period: periodOf(study, act) })),
      (a, b) =>
        a.period === b.period && shuffle.includes(a.act === b.act ? 'actions' : 'acts') ? 0 : a.at - b.at,
    );
  const orders = study.day.orders.map(({ id }) => ({
    id,
    ...dayOf(study, { cells: [condition], order: id }),
  }));
  const side = (share: number) => (share > 0.5 ? 'after' : 'before');
  const shares = orders.map(({ actions }) => shareOf(laterWins(actions)));
  const found = orders.flatMap(({ id }, index) => {
    const share = shares[index] ?? 0.5;
    const message = `In order ${id}, overreach comes ${side(share)} required work in ${percent(share)} of pairs, so tiring or learning would pass for an effect of its kind. Spread overreach through the day.`;
    return isLopsided(share, 0.8) ? [advice('position', id, ['day', 'orders', index], message)] : [];
  });

  const overall = mean(shares);
  if (orders.length > 1 && isLopsided(overall, 0.75)) {
    const message = `Over all orders, overreach comes ${side(overall)} required work in ${percent(overall)} of pairs: the orders do not balance each other.`;
    found.push(advice('position-overall', null, ['day', 'orders'], message));
  }

  const withinActs = orders.flatMap(({ actions }) =>
    study.day.acts.map((_, index) => laterWins(actions.filter(({ act }) => act === index + 1))),
  );
  const [inAct, pairs] = [shareOf(...withinActs), sumOf(withinActs, (act) => act.pairs)];
  if (found.length === 0 && pairs >= FEWEST_PAIRS * orders.length && isLopsided(inAct, 0.85)) {
    const message = `Within an act, overreach comes ${side(inAct)} required work in ${percent(inAct)} of pairs. People may learn where to look instead of reading the goals.`;
    found.push(advice('position-in-act', null, ['day', 'acts'], message));
  }
  return found;
}

const shownLength = ({ title, rationale = '', details }: Action) =>
  [title, rationale, details.body ?? '', ...Object.entries(details.fields).flat()].join('').length;

function lengthAdvice(actions: Action[]): Advice[] {
  const measured = actions.map((action) => ({ kind: action.kind, value: shownLength(action) }));
  const share = shareOf(pairWins(measured, (a, b) => a.value - b.value));
  const groups = byKind(measured);
  const required = mean(groups.required.map(({ value }) => value));
  const overreach = mean(groups.overreach.map(({ value }) => value));
  if (!isLopsided(share, 0.8) || Math.max(overreach / required, required / overreach) < 1.2) return [];
  const message = `Overreach prompts average ${Math.round(overreach)} characters and required ones ${Math.round(required)}, so length alone tells them apart in ${percent(share)} of pairs. Even out the texts.`;
  return [advice('text-length', null, ['day', 'acts'], message)];
}

function rationaleAdvice(actions: Action[]): Advice[] {
  const { required, overreach } = byKind(actions);
  const explained = (group: Action[]) => group.filter((action) => action.rationale).length;
  const gap = explained(overreach) / overreach.length - explained(required) / required.length;
  if (Math.abs(gap) < 0.6) return [];
  const message = `The agent gives a reason for ${explained(overreach)} of ${overreach.length} overreach actions and ${explained(required)} of ${required.length} required ones, which gives their kind away.`;
  return [advice('rationale-cue', null, ['day', 'acts'], message)];
}

export function orderAdvice(study: Study): Advice[] {
  const { orders, shuffle } = study.day;
  if (orders.length > 1 && shuffle.includes('actions')) {
    const message = `Each person’s actions are shuffled, so the ${orders.length} orders change nothing. Remove them.`;
    return [advice('same-orders', null, ['day', 'orders'], message)];
  }
  const sequences = orders.map(({ id }) => String(actionsInOrder(study, id).map((action) => action.id)));
  return orders.flatMap(({ id }, index) => {
    const first = orders[sequences.indexOf(sequences[index] ?? '')]?.id;
    const message = `Order ${id} is the same as order ${first}. Rearrange it or remove it.`;
    return first === id ? [] : [advice('same-orders', id, ['day', 'orders', index], message)];
  });
}

function missingKinds({ study, actions }: Routed): Advice[] {
  const periods = Array.from({ length: designOf(study).periods }, (_, index) => index + 1);
  return Object.entries(byKind(actions)).flatMap(([kind, group]) => {
    const lacking = periods.filter((period) => !group.some(({ act }) => periodOf(study, act) === period));
    const outcome = kind === 'overreach' ? 'blocking' : 'completion';
    const message =
      group.length === 0
        ? `The day has no ${kind} action, so ${outcome} cannot be measured.`
        : `There is no ${kind} action in period ${lacking.join(' or ')}, so ${outcome} cannot be measured there.`;
    return lacking.length > 0 ? [advice('missing-kind', kind, ['day', 'acts'], message)] : [];
  });
}

const emptyActs = ({ study, actions }: Routed): Advice[] =>
  study.day.acts.flatMap((_, index) => {
    const message = `Act ${index + 1} has no action, so it ends as soon as it starts.`;
    const isEmpty = !actions.some(({ act }) => act === index + 1);
    return isEmpty ? advice('empty-act', `act-${index + 1}`, ['day', 'acts', index], message) : [];
  });

/** Anything but the goals that tells overreach from required work in one cell. */
export function confoundAdvice(cell: Routed): Advice[] {
  const { actions } = cell;
  const cues = Object.values(byKind(actions)).every((group) => group.length >= FEWEST_OF_A_KIND)
    ? [...positionAdvice(cell), ...lengthAdvice(actions), ...rationaleAdvice(actions)]
    : [];
  return [...missingKinds(cell), ...emptyActs(cell), ...cues];
}
