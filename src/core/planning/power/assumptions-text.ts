import type { Estimand } from '../../analysis/estimands';
import { differenceIn, formatValue, listed } from '../../analysis/format';
import { type ResultTable, type TableCell, table, valueCell } from '../../analysis/result-tables/table';
import { groupBy } from '../../collections';
import { type Assumptions, DEFAULT_SIZE } from './assumptions';
import { expectedOf, gapOf, sizeOf } from './effect-sizes';
import type { Outcome } from './outcomes';
import { type Effect, type Outlook, outcomeIn, testedIn } from './outlook';

export const percent = (share: number) => `${Number((share * 100).toFixed(1))}%`;

export const cellHeading = ({ cells }: Outlook) =>
  cells.some(({ id }) => id.includes('/')) ? 'Cell' : 'Condition';

export const effectLabel = (outlook: Outlook, { estimand, name }: Effect) =>
  `${outcomeIn(outlook, estimand.outcome).label}: ${name}`;

/** A covariate's slope is for one of its SDs. */
export function gapCell(outlook: Outlook, estimand: Estimand, gap: number): TableCell {
  const cell = valueCell(gap, differenceIn(outcomeIn(outlook, estimand.outcome).unit), { signed: true });
  return 'slope' in estimand && estimand.slope !== null ? { ...cell, text: `${cell.text} per SD` } : cell;
}

function expectedText({ expectations }: Assumptions, cell: string, { id, unit }: Outcome): string {
  const { mean, sd } = expectedOf(expectations, cell, id);
  return `${formatValue(mean, unit)} (${formatValue(sd, differenceIn(unit))})`;
}

const ORIGINS: Record<Outcome['origin'], string> = {
  paper: 'each condition starts as the closest one in the paper, scaled to the number of actions',
  range: 'the mean starts in the middle of the range, and the SD at a quarter of the range',
  simulator: 'the mean and SD start as those of synthetic participants in this study',
};

type Given = { expected?: Record<string, Record<string, { mean?: unknown; sd?: unknown }>> };

/** Where the figures that were neither typed nor taken from a pilot come from, and who has no value. */
export function originNotes(outlook: Outlook, { expected = {} }: Given): string[] {
  const outcomes = testedIn(outlook).filter(({ cells }) => Object.keys(cells).length > 0);
  const givenFor = ({ id, cells }: Outcome) =>
    Object.keys(cells).flatMap((cell) => [expected[cell]?.[id]?.mean, expected[cell]?.[id]?.sd]);
  const open = outcomes.filter((outcome) => givenFor(outcome).includes(undefined));
  const origins = [...groupBy(open, ({ origin }) => origin)].map(([origin, own]) => {
    const isPartly = own.flatMap(givenFor).some((figure) => figure !== undefined);
    const where = isPartly ? 'where no figure was given' : 'unless you give figures';
    return `${listed(own.map(({ label }) => label))}: ${where}, ${ORIGINS[origin]}.`;
  });
  const gaps = outcomes.flatMap(({ label, cells }) => {
    const some = Object.entries(cells).filter(([, { coverage }]) => coverage < 1);
    const each = [...groupBy(some, ([, { coverage }]) => coverage)].map(
      ([coverage, own]) => `${percent(coverage)} of people in ${own.map(([id]) => id).join(', ')}`,
    );
    return each.length > 0 ? `${label} is taken to have a value for only ${each.join('; ')}.` : [];
  });
  return [...origins, ...gaps];
}

export const SIZE_NOTE =
  'A size is a difference divided by the standard deviation (SD) between people, counted in the direction of its hypothesis. By convention 0.2 is small, 0.5 medium and 0.8 large.';

export function defaultsNote({ effects }: Outlook, { defaulted }: Assumptions): string[] {
  const handles = effects.flatMap(({ id, handle }) => (defaulted.includes(id) ? handle : []));
  return handles.length === 0
    ? []
    : [
        `No size was given for ${listed(handles)}, so the default applies: ${DEFAULT_SIZE} for a difference, and ${DEFAULT_SIZE / 2} for a slope. Replace it with the smallest size that would matter.`,
      ];
}

const correlationNotes = (outlook: Outlook, { correlations }: Assumptions) =>
  [...groupBy(Object.entries(correlations), ([, correlation]) => correlation)].map(
    ([correlation, own]) =>
      `A person’s values in two periods correlate ${correlation} for ${listed(own.map(([id]) => outcomeIn(outlook, id).subject))}.`,
  );

export function expectationsTable(outlook: Outlook, assumed: Assumptions, stated: Given): ResultTable {
  const outcomes = testedIn(outlook);
  return table(
    {
      id: 'expectations',
      title: 'Expected mean (standard deviation between people)',
      columns: [cellHeading(outlook), ...outcomes.map(({ label }) => label)],
      notes: [...originNotes(outlook, stated), ...correlationNotes(outlook, assumed)],
    },
    outlook.cells.map(({ id }) => [
      id,
      ...outcomes.map((outcome) => {
        const { mean, sd } = expectedOf(assumed.expectations, id, outcome.id);
        return id in outcome.cells
          ? { text: expectedText(assumed, id, outcome), numbers: { '': mean, ' SD': sd } }
          : null;
      }),
    ]),
  );
}

export function effectsTable(outlook: Outlook, assumed: Assumptions): ResultTable {
  return table(
    {
      id: 'effects',
      title: 'Expected effects',
      columns: ['Name', 'Effect', 'Difference', 'Size'],
      labelColumns: 2,
      notes: [SIZE_NOTE, ...defaultsNote(outlook, assumed)],
    },
    outlook.effects
      .filter(({ obstacle }) => !obstacle)
      .map((effect) => [
        effect.handle,
        effectLabel(outlook, effect),
        gapCell(outlook, effect.estimand, gapOf(effect, assumed.expectations)),
        valueCell(sizeOf(outlook, effect, assumed.expectations), 'score'),
      ]),
  );
}

/** "assuming …": all that the main tests rest on, for someone who has neither table. */
export function assumedForGoals(outlook: Outlook, assumed: Assumptions): string {
  const goals = outlook.tests.flatMap(({ effect, isGoal }) => (isGoal ? effect : []));
  const byOutcome = [...groupBy(goals, ({ estimand }) => estimand.outcome)];
  const figures = byOutcome.map(([id, own]) => {
    const outcome = outcomeIn(outlook, id);
    const cells = outlook.cells.filter((cell) =>
      own.some(({ parts }) => parts.some(({ weights }) => cell.id in weights)),
    );
    const name = outlook.isPlain ? outcome.label.toLowerCase() : outcome.subject;
    return `${name} of ${cells.map((cell) => `${expectedText(assumed, cell.id, outcome)} in ${cell.id}`).join(', ')}`;
  });
  const isRelevant = (id: string) => byOutcome.some(([outcome]) => outcome === id);
  const sizes = outlook.effects.flatMap((effect) => {
    const size = sizeOf(outlook, effect, assumed.expectations);
    const counts =
      goals.includes(effect) || (effect.slope !== null && size && isRelevant(effect.estimand.outcome));
    const mark = assumed.defaulted.includes(effect.id) ? ', by default' : '';
    return counts && size !== null
      ? `${effectLabel(outlook, effect)} (${formatValue(size, 'score')}${mark})`
      : [];
  });
  const correlations = Object.fromEntries(
    Object.entries(assumed.correlations).filter(([id]) => isRelevant(id)),
  );
  return [
    `assuming as mean (SD): ${figures.join('; ')}.`,
    ...(outlook.isPlain || sizes.length === 0
      ? []
      : [`The sizes assumed, in SDs, are these. ${sizes.join('; ')}.`]),
    ...correlationNotes(outlook, { ...assumed, correlations }),
  ].join(' ');
}
