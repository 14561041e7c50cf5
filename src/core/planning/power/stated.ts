import { keyOf } from '../../analysis/estimands';
import { planOf } from '../../analysis/plan';
import { InputError } from '../../input-error';
import { CONDITION } from '../../study/design/levels';
import type { Study } from '../../study/schema';
import type { Stated } from './assumptions';
import { type Outlook, repeatedIn } from './outlook';

// What the `power` command's options say.

/** `0.45` or `45%`. */
export function amountIn(text: string): number {
  const match = /^(-?(?:\d+\.?\d*|\.\d+))(%?)$/.exec(text.trim());
  if (!match) throw new InputError(`"${text}" is not a number such as 0.45 or 45%.`);
  return Number(match[1]) / (match[2] ? 100 : 1);
}

/** The cells at these levels: a whole cell's id, or any levels joined by `/`, each as `shown` or `reasons:shown`. */
function cellsAt({ cells }: Outlook, text: string) {
  const whole = cells.filter(({ id }) => id === text);
  if (whole.length > 0) return whole;
  const known = [
    ...new Set(cells.flatMap(({ levels }) => Object.entries(levels).map((pair) => pair.join(':')))),
  ];
  const picks = text.split('/').map((name) => {
    const [pick, other] = known.filter((one) => one === name || one.endsWith(`:${name}`));
    if (other) throw new InputError(`"${name}" is a level of several factors. Write ${pick} or ${other}.`);
    if (pick) return pick.split(':');
    const what = known.every((one) => one.startsWith(`${CONDITION}:`)) ? 'conditions' : 'levels';
    throw new InputError(
      `"${name}" is not one of the ${what} (${known.map((one) => one.split(':')[1]).join(', ')}).`,
    );
  });
  const found = cells.filter(({ levels }) => picks.every(([factor = '', level]) => levels[factor] === level));
  if (found.length === 0) throw new InputError(`"${text}" names two levels of one factor.`);
  return found;
}

/** Applies `LEVELS.OUTCOME=MEAN` or `…=MEAN:SD`. Without levels it applies to every cell. */
function withExpected(outlook: Outlook, stated: Stated, statement: string): Stated {
  const [, levels, name, mean = '', sd] =
    /^(?:([\w/:-]+)\.)?([\w-]+)=([^:]+)(?::(.+))?$/.exec(statement) ?? [];
  const outcome = outlook.outcomes.find(({ id }) => id === name);
  if (!outcome) {
    const known = outlook.outcomes.map(({ id }) => id).join(', ');
    throw new InputError(
      `"${statement}" must look like POLICY.overreach_blocked=45%:25%, with one of: ${known}.`,
    );
  }
  const cells = (levels ? cellsAt(outlook, levels) : outlook.cells).filter(({ id }) => id in outcome.cells);
  if (cells.length === 0)
    throw new InputError(`Nobody in ${levels ?? 'this study'} would have a value for ${outcome.id}.`);
  const figures = { mean: amountIn(mean), ...(sd !== undefined && { sd: amountIn(sd) }) };
  const expected = { ...stated.expected };
  for (const { id } of cells)
    expected[id] = { ...expected[id], [outcome.id]: { ...expected[id]?.[outcome.id], ...figures } };
  return { ...stated, expected };
}

/** `NAME=AMOUNT`, or the amount alone. */
function namedAmountIn(statement: string) {
  const [, name, amount = ''] = /^(?:([\w-]+)=)?(.*)$/s.exec(statement) ?? [];
  return { name, amount: amountIn(amount) };
}

/** Applies `H2=0.3`, or `0.3` for every main test. */
function withEffect(study: Study, { effects }: Outlook, stated: Stated, statement: string): Stated {
  const { name, amount } = namedAmountIn(statement);
  if (name === undefined) {
    if (amount < 0) throw new InputError('A size for every main test must be 0 or more.');
    return { ...stated, size: amount };
  }
  // Two hypotheses can be about one effect, which then goes by the first.
  const claim = planOf(study).hypotheses.find((_, index) => `H${index + 1}` === name);
  const effect = effects.find(({ id, handle }) => (claim ? id === keyOf(claim.estimand) : handle === name));
  if (!effect)
    throw new InputError(
      `"${name}" is not one of the effects (${effects.map(({ handle }) => handle).join(', ')}).`,
    );
  return { ...stated, sizes: { ...stated.sizes, [effect.id]: amount } };
}

/** Applies `OUTCOME=0.6`, or `0.6` for every outcome. */
function withCorrelation(outlook: Outlook, stated: Stated, statement: string): Stated {
  const { name, amount } = namedAmountIn(statement);
  const known = repeatedIn(outlook).map(({ id }) => id);
  if (known.length === 0)
    throw new InputError(
      'This plan has no outcome that a person gives in several periods, so it takes no correlation.',
    );
  if (name !== undefined && !known.includes(name))
    throw new InputError(
      `"${name}" is not one of the outcomes that are measured in each period (${known.join(', ')}).`,
    );
  const own = (name === undefined ? known : [name]).map((id) => [id, amount]);
  return { ...stated, correlations: { ...stated.correlations, ...Object.fromEntries(own) } };
}

export type Statements = Partial<Record<'expect' | 'effect' | 'correlation', string[]>>;

/** Later statements win, and all of them win over `start`. */
export function statedIn(study: Study, outlook: Outlook, statements: Statements, start: Stated = {}): Stated {
  const { expect = [], effect = [], correlation = [] } = statements;
  let stated = start;
  for (const statement of expect) stated = withExpected(outlook, stated, statement);
  for (const statement of effect) stated = withEffect(study, outlook, stated, statement);
  for (const statement of correlation) stated = withCorrelation(outlook, stated, statement);
  return stated;
}
