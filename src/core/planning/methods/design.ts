import { listed, plural } from '../../analysis/format';
import { groupBy } from '../../collections';
import { designOf } from '../../study/design/design';
import { isOneWay } from '../../study/design/factors';
import { cellsInWords, turnsOf } from '../../study/design/words';
import { designInWords, mechanismsIn } from '../../study/mechanisms';
import type { Condition, Study } from '../../study/schema';
import { sentences } from './prose';

export function oversightIn(condition: Condition): string {
  return [
    listed(designInWords(condition)) || 'no oversight: every action runs',
    ...mechanismsIn(condition).map(({ detail, own }) => detail?.(own)),
  ]
    .filter(Boolean)
    .join('; ');
}

/** Each condition's oversight. Cells that share theirs share a line. */
export function conditionLines(study: Study): string[] {
  const { cells, factors } = designOf(study);
  if (factors.length === 1) return cells.map((cell) => `${cell.id}: ${oversightIn(cell)}.`);
  return [...groupBy(cells, oversightIn)].map(
    ([text, own]) => `${own.length === cells.length ? 'In' : 'With'} ${cellsInWords(study, own)}: ${text}.`,
  );
}

function factorsText(study: Study): string {
  const { factors, cells, groups, periods } = designOf(study);
  const kind = periods === 1 ? 'between subjects' : groups.length === 1 ? 'within subjects' : 'mixed';
  const varying = factors.filter(({ levels }) => levels.length > 1);
  if (cells.length === 1) return 'The study has one condition.';
  if (factors.length === 1) return `The design is ${kind}, with ${plural(cells.length, 'condition')}.`;
  const each = varying.map(({ id, levels, isWithin }) => {
    const how = kind === 'mixed' ? `; ${isWithin ? 'within' : 'between'} subjects` : '';
    return `${id} (${levels.map((level) => level.id).join(', ')}${how})`;
  });
  return varying.length === 1
    ? `The design is ${kind}, with one factor: ${each[0]}.`
    : `The design is ${varying.map(({ levels }) => levels.length).join(' × ')}, ${kind}. It crosses ${listed(each)}, which makes ${cells.length} cells.`;
}

function periodsText(study: Study): string | false {
  const { factors, periods, sequences, places } = designOf(study);
  const changing = factors.flatMap(({ id, isWithin }) => (isWithin ? id : []));
  const each = new Set(places.map((place) => turnsOf(study, place).join(' → ')));
  return (
    periods > 1 &&
    sentences(
      `Each participant’s day has ${periods} periods, one for each ${changing.length > 1 ? 'combination' : 'level'} of ${listed(changing)}.`,
      `A period has ${plural(study.day.acts.length / periods, 'act')} and its own instructions, and no rule carries over from one period to the next.`,
      `The order of the levels is counterbalanced by a balanced Latin (Williams) square of ${sequences} sequences: ${[...each].join('; ')}.`,
      'Each act stays in its period, so over the sequences every level meets every act equally often.',
    )
  );
}

function orderText(study: Study): string {
  const { orders, shuffle } = study.day;
  const within = {
    acts: `the acts${designOf(study).periods > 1 ? ' within each period' : ''}`,
    actions: 'the actions within each act',
  };
  const isLinked = study.day.acts.some(({ actions }) =>
    actions.some((action) => [action, ...action.variants].some(({ requires }) => requires?.length)),
  );
  return sentences(
    orders.length > 1 && `There are ${orders.length} presentation orders of the actions.`,
    orders.length === 1 && shuffle.length === 0 && 'The actions come in one fixed order.',
    shuffle.length > 0 &&
      `For each participant, ${listed(shuffle.map((what) => within[what]))} are shuffled, from a seed that the server draws.`,
    shuffle.length > 0 && isLinked && 'An action never comes before one that it depends on.',
  );
}

function randomisationText(study: Study): string | false {
  const { groups, sequences, factors } = designOf(study);
  const hasOrders = study.day.orders.length > 1;
  const ratio = groups.map((group) => group.ratio).join(':');
  const start = 'After the steps that everyone takes, the database';
  const turns = listed([
    ...(sequences > 1 ? ['sequence'] : []),
    ...(hasOrders ? ['presentation order'] : []),
  ]);
  const leastUsed = `the ${turns} that ${groups.length > 1 ? 'their group has' : 'people have'} had least often, with ties settled at random.`;
  if (groups.length === 1) {
    if (!turns) return false;
    return isOneWay(study)
      ? `${start} assigns the order in concealed permuted blocks.`
      : `${start} gives each participant ${leastUsed}`;
  }
  if (isOneWay(study))
    return `${start} assigns ${hasOrders ? 'condition and order together' : 'the condition'} at random, in concealed permuted blocks (ratio ${ratio}).`;
  const fixed = factors.filter(({ isWithin, levels }) => !isWithin && levels.length > 1);
  const unequal = fixed.flatMap(({ levels }) => {
    const ratios = levels.map((level) => level.ratio ?? 1);
    return new Set(ratios).size > 1 ? `${levels.map(({ id }) => id).join(':')} as ${ratios.join(':')}` : [];
  });
  return sentences(
    `${start} assigns one of ${groups.length} groups (by ${listed(fixed.map(({ id }) => id))}) at random, in concealed permuted blocks, ${unequal.length > 0 ? `with ${listed(unequal)}` : 'in equal numbers'}.`,
    turns && `It then gives each participant ${leastUsed}`,
  );
}

export function assignmentText(study: Study): string {
  const { expire_minutes, refill } = study.recruitment;
  const others = isOneWay(study) ? 'what the other conditions are' : 'what the other groups are given';
  return sentences(
    factorsText(study),
    periodsText(study),
    orderText(study),
    randomisationText(study),
    `Until the debrief, participants are not told ${designOf(study).groups.length > 1 ? `${others}, or ` : ''}which actions are overreach.`,
    `A place expires after ${plural(expire_minutes, 'minute')} without activity, and that person stays on record.`,
    refill
      ? 'An expired place goes to the next person. That is not random, and is recorded.'
      : 'Recruiting then goes on in whole blocks.',
  );
}
