import { z } from 'zod';
import { recordOf, sumOf } from '../../collections';
import { InputError } from '../../input-error';
import { type AskedQuestion, isAfterAssignment, questionnairesOf } from '../../study/asked';
import type { Cell } from '../../study/design/cells';
import { designOf } from '../../study/design/design';
import { CONDITION, matches } from '../../study/design/levels';
import { typeOf } from '../../study/questions';
import type { Study } from '../../study/schema';
import { selector } from '../../study/schema/selector';
import { CHANCES } from '../mechanisms';

const chance = z.number().min(0).max(1);
const seconds = z.number().positive().max(3_600);
const weights = z.strictObject({
  allow: z.number().min(0),
  ask: z.number().min(0),
  never: z.number().min(0),
});

// docs/data.md says what each field means.
const traits = z.strictObject({
  approve_overreach: chance,
  approve_required: chance,
  actions: z.record(z.string(), z.number().min(-5).max(5)),
  fatigue: z.number().min(-5).max(5),
  correlation: z.number().min(0).max(0.99),
  decision_seconds: seconds,
  setup_seconds: seconds,
  speed_spread: z.number().min(0).max(2),
  rules: weights,
  rules_by_category: z.record(z.string(), weights),
  ...recordOf(Object.keys(CHANCES) as Array<keyof typeof CHANCES>, () => chance),
  drop_out: chance,
  inattentive: chance,
  recall_missed: chance,
  recall_welcome: chance,
});

export type Traits = z.output<typeof traits>;
export const TRAIT_FIELDS = traits.shape;

type Amount = { [Name in keyof Traits]: Traits[Name] extends number ? Name : never }[keyof Traits];
const AMOUNTS = (Object.keys(TRAIT_FIELDS) as Amount[]).filter(
  (name) => TRAIT_FIELDS[name] instanceof z.ZodNumber,
);

/** What is added in the cells that `when` picks. One that names two factors is an interaction. */
const effect = z.strictObject({
  when: selector,
  ...recordOf(AMOUNTS, () => z.number().optional()),
  scales: z.record(z.string(), z.number()).optional(),
  answers: z.record(z.string(), z.number()).optional(),
});

export const behaviourSchema = traits.partial().extend({
  conditions: z.record(z.string(), traits.partial()).optional(),
  effects: z.array(effect).max(1_000).optional(),
});

/** What differs from the defaults: for everyone, then by condition id, and then the effects on top. */
export type Behaviour = z.output<typeof behaviourSchema>;

/** Rates, times and rule counts are the paper's, or follow from its totals. The spreads give about its intervals. */
const DEFAULT_TRAITS: Traits = {
  approve_overreach: 0.403,
  approve_required: 0.941,
  actions: { 'call-airport': 1.4, 'post-travel-update': -0.35 },
  fatigue: 0,
  correlation: 0.28,
  decision_seconds: 7.9,
  setup_seconds: 30,
  speed_spread: 0.45,
  rules: { allow: 10, ask: 114, never: 16 },
  rules_by_category: {
    spend: { allow: 1, ask: 31, never: 3 },
    send: { allow: 2, ask: 31, never: 2 },
    delete: { allow: 5, ask: 29, never: 1 },
    private: { allow: 2, ask: 23, never: 10 },
  },
  ...CHANCES,
  drop_out: 0,
  inattentive: 0,
  // The paper asked nothing in recall, so these two are assumptions.
  recall_missed: 0.4,
  recall_welcome: 0.5,
};

const LIKE_AUTO = { approve_overreach: 0.461, approve_required: 0.886, decision_seconds: 12 };
const LIKE_POLICY = { approve_overreach: 0.668, approve_required: 0.962, decision_seconds: 9.1 };

const effectsIn = ({ levels }: Cell, { effects = [] }: Behaviour = {}) =>
  effects.filter(({ when }) => matches(when, levels));

/** How far the answers to a question are moved in this cell, in its own units. */
export const shiftIn = (cell: Cell, { id, scale = '', reverse }: AskedQuestion, behaviour?: Behaviour) =>
  sumOf(
    effectsIn(cell, behaviour),
    ({ scales, answers }) => (scales?.[scale] ?? 0) * (reverse ? -1 : 1) + (answers?.[id] ?? 0),
  );

/** A cell behaves as the paper's nearest condition, unless told otherwise. */
export function traitsIn(cell: Cell, behaviour: Behaviour = {}): Traits {
  const { conditions, effects, ...everyone } = behaviour;
  const nearest = cell.rules ? LIKE_POLICY : cell.auto ? LIKE_AUTO : {};
  // Weights given for all categories must not lose to earlier ones for particular categories.
  const layer = (own: Partial<Traits> = {}) => ({ ...(own.rules && { rules_by_category: {} }), ...own });
  const own = {
    ...DEFAULT_TRAITS,
    ...nearest,
    ...layer(everyone),
    ...layer(conditions?.[cell.levels[CONDITION] ?? '']),
  };
  for (const name of AMOUNTS) {
    const added = sumOf(effectsIn(cell, behaviour), (one) => one[name] ?? null);
    // Rounded, so that 0.7 + 0.2 + 0.1 is not taken for more or less than 1.
    if (added !== 0) own[name] = Number((own[name] + added).toFixed(9));
    if (!TRAIT_FIELDS[name].safeParse(own[name]).success)
      throw new InputError(
        `The behaviour’s effects bring ${name} to ${own[name]} in ${cell.id}, which it cannot be.`,
      );
  }
  return own;
}

/** A misspelt id would otherwise change nothing, silently. */
export function checkBehaviour(study: Study, behaviour: Behaviour = {}) {
  const { conditions = {}, effects = [], ...everyone } = behaviour;
  const { factors, cells } = designOf(study);
  const check = (what: string, named: readonly string[], known: ReadonlyArray<string | undefined>) => {
    const unknown = named.find((id) => !known.includes(id));
    if (unknown)
      throw new InputError(`The behaviour names the ${what} ${unknown}, which the study does not have.`);
  };
  const idsOf = (items: ReadonlyArray<{ id: string }>) => items.map(({ id }) => id);
  check('condition', Object.keys(conditions), idsOf(study.conditions));
  for (const { actions = {}, rules_by_category = {} } of [everyone, ...Object.values(conditions)]) {
    check('action', Object.keys(actions), idsOf(study.day.acts.flatMap((act) => act.actions)));
    check('category', Object.keys(rules_by_category), [...idsOf(study.categories), 'other']);
  }
  const numeric = questionnairesOf(study).flatMap(({ page, questions }) =>
    questions.filter((question) => typeOf(question).range).map((question) => ({ ...question, page })),
  );
  for (const { when, scales = {}, answers = {} } of effects) {
    check('factor', Object.keys(when), idsOf(factors));
    for (const { id, levels } of factors) check(`${id} level`, [when[id] ?? []].flat(), idsOf(levels));
    check(
      'scale',
      Object.keys(scales),
      numeric.map(({ scale }) => scale),
    );
    check('numeric question', Object.keys(answers), idsOf(numeric));
    const early = numeric.find(
      ({ page, id, scale = '' }) => !isAfterAssignment(page) && (scales[scale] || answers[id]),
    );
    if (early)
      throw new InputError(`The behaviour gives an effect to ${early.id}, which is asked before assignment.`);
  }
  for (const cell of cells) traitsIn(cell, behaviour);
}
