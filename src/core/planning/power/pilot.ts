import type { Dataset } from '../../analysis/dataset';
import { versionOf } from '../../analysis/exclusions';
import { levelIn } from '../../analysis/layout';
import type { Period, Person } from '../../analysis/people';
import { selectSample } from '../../analysis/sample';
import { readerOf } from '../../analysis/variables';
import { sumOf } from '../../collections';
import { InputError } from '../../input-error';
import { moments } from '../../stats/summaries';
import { CONDITION } from '../../study/design/levels';
import type { Stated } from './assumptions';
import { widestSd } from './outcomes';
import { type Outlook, repeatedIn } from './outlook';
import { MAX_CORRELATION } from './settings';

/** With fewer, the default is a better guess. */
const PEOPLE_FOR_A_CORRELATION = 10;

/** If the pilot lacks a factor, its data is used for every level of that factor. */
const isIn = ({ row }: Period, { levels }: Outlook['cells'][number]) =>
  Object.entries(levels).every(
    ([factor, level]) => (factor !== CONDITION && !(factor in row.factors)) || levelIn(row, factor) === level,
  );

/** `scores` are each person's values, in SDs from their cell's mean. */
function correlationAmong(scores: number[][]): number | undefined {
  const repeated = scores.filter((own) => own.length > 1);
  const squares = (own: number[]) => sumOf(own, (score) => score ** 2);
  const products = sumOf(
    repeated,
    (own) => (sumOf(own, (score) => score) ** 2 - squares(own)) / (own.length - 1),
  );
  const found = products / sumOf(repeated, squares);
  if (repeated.length < PEOPLE_FOR_A_CORRELATION || Number.isNaN(found)) return undefined;
  return Math.min(MAX_CORRELATION, Math.max(0, Number(found.toFixed(2))));
}

/** The people of an export's latest sample, also if a fresh start has been made since they took part. */
export function pilotIn(dataset: Dataset): Person[] {
  const taken = new Set(dataset.tables.participants.filter(({ included }) => included).map(versionOf));
  const versions = dataset.versions?.filter(({ version }) => version <= Math.max(...taken));
  return selectSample({ ...dataset, versions }).analysed;
}

/** What a pilot found, for the cells in which it has two people or more. */
export function statedByPilot(outlook: Outlook, people: readonly Person[]) {
  const everyone = people.flatMap(({ periods }) => periods);
  const cells = outlook.cells
    .map((cell) => ({ id: cell.id, periods: everyone.filter((period) => isIn(period, cell)) }))
    .filter(({ periods }) => periods.length > 1);
  if (cells.length === 0) {
    const ids = outlook.cells.map(({ id }) => id).join(', ');
    throw new InputError(`The pilot has no two people in any of this study’s conditions (${ids}).`);
  }
  const stated: Required<Pick<Stated, 'expected' | 'correlations'>> = { expected: {}, correlations: {} };
  for (const outcome of outlook.outcomes) {
    const [read, scores] = [readerOf(outcome.id), new Map<Period, number>()];
    for (const { id, periods } of cells) {
      const { n, mean, varianceOfMean } = moments(periods.flatMap((period) => read(period) ?? []));
      const [sd, own] = [Math.sqrt(n * varianceOfMean), outcome.cells[id]];
      if (n < 2 || !own) continue;
      stated.expected[id] = {
        ...stated.expected[id],
        [outcome.id]: { mean, sd: Math.min(sd, widestSd(own.range, mean)) },
      };
      for (const period of periods) {
        const value = read(period);
        if (value !== null && sd > 0) scores.set(period, (value - mean) / sd);
      }
    }
    const correlation = correlationAmong(
      people.map(({ periods }) => periods.flatMap((one) => scores.get(one) ?? [])),
    );
    if (correlation !== undefined && repeatedIn(outlook).includes(outcome))
      stated.correlations[outcome.id] = correlation;
  }
  return { stated, measured: cells.map(({ id }) => id) };
}
