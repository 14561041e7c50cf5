import { isPrompt } from '../../analysis/decisions';
import { isSimple } from '../../analysis/estimands';
import { isAt } from '../../analysis/layout';
import { HEADLINES, type Headline, isMeasure, MEASURES, type MeasureId } from '../../analysis/measures';
import { type Period, periodsOf } from '../../analysis/people';
import { adjustedFor, planOf } from '../../analysis/plan';
import { possibleValues, readerOf, type Variable, variableIn, variablesOf } from '../../analysis/variables';
import { countOf, sumOf } from '../../collections';
import { moments, type Range } from '../../stats/summaries';
import type { Cell } from '../../study/design/cells';
import { dayOf } from '../../study/design/day';
import { designOf } from '../../study/design/design';
import { isOneWay } from '../../study/design/factors';
import type { Study } from '../../study/schema';
import { IMPLIED_SD, type PaperCondition, PUBLISHED, PUBLISHED_DAY } from '../published';
import { rehearsalOf } from './rehearsal';

/** An outcome's mean, and its standard deviation between people. Shares run from 0 to 1. */
export interface Expected {
  mean: number;
  sd: number;
  /** How far the outcome moves with one SD of a covariate or, for `position`, over ten actions. */
  slopes?: Record<string, number>;
}

/** The values that an outcome can take. */
export interface Possible {
  range: Range;
  /** How many actions it is counted over. Null where it is not a count or a share. */
  steps: number | null;
}

export interface InCell extends Possible {
  /** The share of people who have a value. */
  coverage: number;
  /** How many prompts a person's value comes from, for an outcome that is measured on each. */
  prompts: number;
  start: Expected;
}

export interface Outcome extends Variable {
  /** By id, the cells in which anyone has a value. */
  cells: Record<string, InCell>;
  /** Where its starting figures come from. */
  origin: 'paper' | 'range' | 'simulator';
}

const isHeadline = (id: string): id is Headline => HEADLINES.some((own) => own === id);

/** The plan's outcomes, and any other that has a margin or a hypothesis. */
export const testedOutcomes = ({ analysis }: Study) => [
  ...new Set([
    ...analysis.outcomes,
    ...Object.keys(analysis.margins),
    ...analysis.hypotheses.map(({ outcome }) => outcome),
  ]),
];

/** Like the paper's: one factor, and unadjusted contrasts on its four outcomes. */
export function hasPlainPlan(study: Study): boolean {
  const plan = planOf(study);
  return (
    isOneWay(study) &&
    adjustedFor(plan).length === 0 &&
    testedOutcomes(study).every(isHeadline) &&
    plan.family.every((test) => test.kind === 'contrast' && !isSimple(test))
  );
}

const average = (values: readonly number[]) => sumOf(values, (value) => value) / values.length;

/** How many actions a measure is counted over in each period that this cell can fall in. */
function actionsBehind(study: Study, cell: Cell, id: MeasureId): number[] {
  const cells = Array.from({ length: designOf(study).periods }, () => cell);
  const { actions } = dayOf(study, { cells });
  const { over } = MEASURES[id];
  return cells.map((_, index) =>
    countOf(actions, ({ period, kind }) => period === index + 1 && kind === (over ?? kind)),
  );
}

function possibleOver(variable: Variable, actions: number): Possible {
  if (variable.unit === 'count') return { range: [0, actions], steps: actions };
  return { range: possibleValues(variable), steps: variable.unit === 'share' ? actions : null };
}

/** The spread when everyone is at one end or the other. */
export const widestSd = ([lowest, highest]: Range, mean: number) =>
  Math.sqrt(Math.max(0, (mean - lowest) * (highest - mean)) || 0);

const closestInPaper = ({ ask_all, auto }: Cell): PaperCondition =>
  ask_all ? 'HITL' : auto ? 'AUTO' : 'POLICY';

/** As the paper's closest condition did, scaled to this many actions. */
function asInPaper(cell: Cell, outcome: Headline, ours: number): Expected {
  const like = closestInPaper(cell);
  const mean = PUBLISHED[like][outcome] ?? 0;
  const sd = outcome === 'prompts' && like !== 'POLICY' ? 0 : (IMPLIED_SD[outcome] ?? 0);
  const { unit, over } = MEASURES[outcome];
  const theirs = PUBLISHED_DAY[over ?? 'actions'];
  if (unit !== 'share') return { mean: (mean * ours) / theirs, sd: (sd * ours) / theirs };
  // More actions average out chance, but not the lasting differences between people.
  const widest = mean * (1 - mean);
  const lasting = Math.max(0, ((sd ** 2 * theirs) / widest - 1) / (theirs - 1));
  return { mean, sd: ours === theirs ? sd : Math.sqrt((widest * (1 + (ours - 1) * lasting)) / ours) };
}

function fromPaper(study: Study, variable: Variable, id: Headline): Outcome {
  const cells = designOf(study).cells.flatMap((cell): Array<[string, InCell]> => {
    const all = actionsBehind(study, cell, id);
    const some = all.filter((count) => count > 0);
    if (some.length === 0) return [];
    const actions = Math.round(average(some));
    const own = { coverage: some.length / all.length, prompts: 0, start: asInPaper(cell, id, actions) };
    return [[cell.id, { ...possibleOver(variable, actions), ...own }]];
  });
  return { ...variable, origin: 'paper', cells: Object.fromEntries(cells) };
}

/** What synthetic participants have a value for, and over how many actions or prompts. */
function shapeIn(study: Study, cell: Cell, variable: Variable, periods: readonly Period[], values: number[]) {
  const { id } = variable;
  if (!isMeasure(id)) return { ...possibleOver(variable, 0), prompts: 0 };
  const typical = (counts: number[]) => Math.round(average(counts.filter((count) => count > 0))) || 0;
  const cases = typical(periods.map(({ cases }) => cases[id]?.total ?? 0));
  const actions = cases || Math.max(1, typical(actionsBehind(study, cell, id)), ...values);
  const counts = periods.map(({ decisions }) =>
    countOf(decisions, (one) => isPrompt(one) && typeof MEASURES[id].ofPrompt?.(one) === 'number'),
  );
  return { ...possibleOver(variable, actions), prompts: typical(counts) };
}

/**
 * Cells start equal, because differences in the simulator say nothing about people. A value that the design fixes is
 * kept.
 */
function fromRehearsal(study: Study, variable: Variable): Outcome {
  const [read, everyone] = [readerOf(variable.id), periodsOf(rehearsalOf(study))];
  const found = designOf(study).cells.flatMap((cell) => {
    const periods = everyone.filter(({ row }) => isAt(row, cell.levels));
    const values = periods.flatMap((period) => read(period) ?? []);
    if (values.length === 0) return [];
    const coverage = Math.max(1, Math.round((20 * values.length) / periods.length)) / 20;
    return { id: cell.id, values, coverage, shape: shapeIn(study, cell, variable, periods, values) };
  });
  const rounded = (value: number) => Number(value.toPrecision(2));
  const isFixed = (values: number[]) => !variable.range && values.length > 1 && new Set(values).size === 1;
  const spreads = found.flatMap(({ values }) => (isFixed(values) ? [] : moments(values)));
  const { range } = variable;
  const { mean, sd } = range
    ? { mean: average(range), sd: (range[1] - range[0]) / 4 }
    : {
        mean: rounded(average(spreads.map(({ mean }) => mean))),
        sd: rounded(Math.sqrt(average(spreads.map(({ n, varianceOfMean }) => n * varianceOfMean || 0)))),
      };
  const cells = found.map(({ id, values, coverage, shape }): [string, InCell] => {
    const own = Math.min(mean, shape.range[1]);
    const start = isFixed(values)
      ? { mean: average(values), sd: 0 }
      : { mean: own, sd: Math.min(sd, widestSd(shape.range, own)) };
    return [id, { ...shape, coverage, start }];
  });
  return { ...variable, origin: range ? 'range' : 'simulator', cells: Object.fromEntries(cells) };
}

/** Those that the plan tests, in its order. A plain plan has all of the paper's. */
export function outcomesOf(study: Study): Outcome[] {
  const [variables, isPlain] = [variablesOf(study), hasPlainPlan(study)];
  const isLikePaper =
    isPlain || designOf(study).cells.every(({ ask_all, auto, rules }) => ask_all || auto || rules);
  return [...new Set([...testedOutcomes(study), ...(isPlain ? HEADLINES : [])])].map((id) => {
    const variable = variableIn(variables, id);
    return isLikePaper && isHeadline(id) ? fromPaper(study, variable, id) : fromRehearsal(study, variable);
  });
}

/** Why this cannot be simulated, if it cannot. */
export function expectationProblem({ unit }: Outcome, { range }: Possible, { mean, sd }: Expected) {
  const [lowest, highest] = range;
  const shown = (value: number) =>
    unit === 'share'
      ? `${Number((value * 100).toFixed(1))}%`
      : Number(value.toFixed(unit === 'score' ? 2 : 1));
  if (!(Number.isFinite(mean) && mean >= lowest && mean <= highest)) {
    if (Number.isFinite(highest)) return `the mean must be from ${lowest} to ${shown(highest)}`;
    return `the mean must be ${lowest === 0 ? '0 or more' : 'a number'}`;
  }
  if (!(Number.isFinite(sd) && sd >= 0)) return 'the standard deviation must be 0 or more';
  const widest = widestSd(range, mean);
  return sd > widest + 1e-9
    ? `with that mean, the standard deviation can be at most ${shown(widest)}`
    : undefined;
}
