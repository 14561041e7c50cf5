import { POSITION } from '../../analysis/measures';
import { sumOf } from '../../collections';
import { InputError } from '../../input-error';
import type { Study } from '../../study/schema';
import { smallestSize } from './allocate';
import type { Assumptions } from './assumptions';
import { expectedOf } from './effect-sizes';
import { type Expected, expectationProblem } from './outcomes';
import { type Outlook, outcomeIn, testedIn } from './outlook';

export interface PowerSettings extends Assumptions {
  /** The power wanted. */
  power: number;
  /** The share of those assigned who will not be analysed, through drop-out or exclusion. */
  dropout: number;
  /** Per person, in any currency. Null for no cost. */
  pay: number | null;
  /** The service's fee, as a share of pay. */
  fee: number;
  simulations: number;
  seed: number;
  /** Numbers analysed to simulate. Default: a range around what is needed. */
  sizes?: number[];
}

export const MAX_SIZE = 10_000;
export const MAX_CORRELATION = 0.95;
const MAX_SIMULATIONS = 100_000;

function slopeProblem({ sd, slopes = {} }: Expected) {
  const explained = sumOf(Object.entries(slopes), ([id, slope]) => (id === POSITION ? 0 : slope ** 2));
  return (
    !(Math.sqrt(explained) <= MAX_CORRELATION * sd + 1e-9) &&
    `the covariates’ slopes can together be at most ${MAX_CORRELATION} standard deviations`
  );
}

export function checkPowerSettings(study: Study, outlook: Outlook, settings: PowerSettings) {
  const { expectations, correlations, power, dropout, pay, fee, simulations, seed, sizes = [] } = settings;
  const isWhole = (value: number, min: number, max: number) =>
    Number.isInteger(value) && value >= min && value <= max;
  const problems = [
    outlook.tests.length === 0 && 'Power needs two conditions to compare, or a hypothesis to test.',
    !(power >= 0.5 && power <= 0.99) && 'The power wanted must be from 50% to 99%.',
    !(dropout >= 0 && dropout <= 0.9) && 'Drop-out must be from 0% to 90%.',
    pay !== null && !(pay >= 0 && Number.isFinite(pay)) && 'Pay must be 0 or more.',
    !(fee >= 0 && fee <= 2) && 'The fee must be from 0% to 200% of pay.',
    !isWhole(simulations, 100, MAX_SIMULATIONS) &&
      `The number of simulations must be from 100 to ${MAX_SIMULATIONS}.`,
    !isWhole(seed, 0, 2 ** 30) && `The seed must be a whole number from 0 to ${2 ** 30}.`,
    (sizes.length > 50 || !sizes.every((size) => isWhole(size, smallestSize(study), MAX_SIZE))) &&
      `Give at most 50 sample sizes, each a whole number from ${smallestSize(study)} to ${MAX_SIZE}.`,
    ...Object.entries(correlations).map(
      ([id, correlation]) =>
        !(correlation >= 0 && correlation <= MAX_CORRELATION) &&
        `${outcomeIn(outlook, id).label}: the correlation within a person must be from 0 to ${MAX_CORRELATION}.`,
    ),
    ...outlook.cells.flatMap(({ id }) =>
      testedIn(outlook).map((outcome) => {
        const [own, expected] = [outcome.cells[id], expectedOf(expectations, id, outcome.id)];
        const problem = own && (expectationProblem(outcome, own, expected) ?? slopeProblem(expected));
        return problem && `${outcome.label} in ${id}: ${problem}.`;
      }),
    ),
  ].filter(Boolean);
  if (problems.length > 0) throw new InputError(problems.join('\n'));
}
