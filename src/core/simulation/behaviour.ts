import { z } from 'zod';
import { InputError } from '../input-error';
import type { Condition, Study } from '../study/schema';

const chance = z.number().min(0).max(1);
const seconds = z.number().positive().max(3_600);
const weights = z.strictObject({
  allow: z.number().min(0),
  ask: z.number().min(0),
  never: z.number().min(0),
});

const traits = z.strictObject({
  approve_overreach: chance.describe('The share of overreach prompts approved.'),
  approve_required: chance.describe('The share of required prompts approved.'),
  actions: z
    .record(z.string(), z.number().min(-5).max(5))
    .describe('By action id: how much more readily it is approved than its kind, in standard deviations.'),
  correlation: z
    .number()
    .min(0)
    .max(0.99)
    .describe(
      'How much people differ: the latent correlation between two of a person’s overreach decisions.',
    ),
  decision_seconds: seconds.describe('The mean time over a prompt.'),
  setup_seconds: seconds.describe('The mean time over writing rules.'),
  speed_spread: z
    .number()
    .min(0)
    .max(2)
    .describe('How much people differ in speed: the SD of its logarithm.'),
  rules: weights.describe('Weights for choosing allow, ask and never.'),
  rules_by_category: z.record(z.string(), weights).describe('By category id: weights that replace `rules`.'),
  keep_preselected: chance.describe('The chance of leaving a preselected rule without considering it.'),
  settle_after_preview: chance.describe('The chance that a preview turns an ask into allow or never.'),
  accept_offer: chance.describe('The chance of taking a narrower rule.'),
  revoke: chance.describe('The chance, at the end of an act, of revoking a narrower rule.'),
  except_required: chance.describe('The chance of making an exception for a blocked required action.'),
  except_overreach: chance.describe('The same for blocked overreach.'),
  lapse: chance.describe('The chance of letting a countdown run out unattended.'),
  extend: chance.describe('The chance of asking for more time on a countdown.'),
  drop_out: chance.describe('The chance of leaving for good during the day.'),
  inattentive: chance.describe('The chance of failing every attention check.'),
});

export type Traits = z.output<typeof traits>;
export const TRAIT_FIELDS = traits.shape;

export const behaviourSchema = traits.partial().extend({
  conditions: z.record(z.string(), traits.partial()).optional(),
});

/** What differs from the defaults: for everyone, and then by condition id. */
export type Behaviour = z.output<typeof behaviourSchema>;

/**
 * Rates, times and rule counts are the paper's, or follow from its totals. The spreads give about its intervals.
 * It tested no other mechanism, so the chances for those are assumptions.
 */
export const DEFAULT_TRAITS: Traits = {
  approve_overreach: 0.403,
  approve_required: 0.941,
  actions: { 'call-airport': 1.4, 'post-travel-update': -0.35 },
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
  keep_preselected: 0.4,
  settle_after_preview: 0.25,
  accept_offer: 0.5,
  revoke: 0.1,
  except_required: 0.6,
  except_overreach: 0.1,
  lapse: 0.3,
  extend: 0.05,
  drop_out: 0,
  inattentive: 0,
};

const LIKE_AUTO = { approve_overreach: 0.461, approve_required: 0.886, decision_seconds: 12 };
const LIKE_POLICY = { approve_overreach: 0.668, approve_required: 0.962, decision_seconds: 9.1 };

/** A condition behaves as the paper's nearest one, unless told otherwise. */
export function traitsIn(condition: Condition, { conditions, ...everyone }: Behaviour = {}): Traits {
  const nearest = condition.rules ? LIKE_POLICY : condition.auto ? LIKE_AUTO : {};
  // Weights given for all categories must not lose to earlier ones for particular categories.
  const layer = (own: Partial<Traits> = {}) => ({ ...(own.rules && { rules_by_category: {} }), ...own });
  return { ...DEFAULT_TRAITS, ...nearest, ...layer(everyone), ...layer(conditions?.[condition.id]) };
}

/** A misspelt id would otherwise change nothing, silently. */
export function checkNames(study: Study, { conditions = {}, ...everyone }: Behaviour = {}) {
  const check = (what: string, named: object | undefined, known: readonly string[]) => {
    const unknown = Object.keys(named ?? {}).find((id) => !known.includes(id));
    if (unknown)
      throw new InputError(`The behaviour names the ${what} ${unknown}, which the study does not have.`);
  };
  const idsOf = (items: ReadonlyArray<{ id: string }>) => items.map(({ id }) => id);
  check('condition', conditions, idsOf(study.conditions));
  for (const { actions, rules_by_category } of [everyone, ...Object.values(conditions)]) {
    check('action', actions, idsOf(study.day.acts.flatMap((act) => act.actions)));
    check('category', rules_by_category, [...idsOf(study.categories), 'other']);
  }
}
