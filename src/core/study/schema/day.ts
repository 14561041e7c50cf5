import { z } from 'zod';
import { STUDY_LIMITS } from '../limits';
import { SHUFFLES } from '../view/types';
import { currency, grants, identifier, line, markdown, paragraph, permission } from './basics';
import { details } from './details';
import { probe } from './probe';
import { selector } from './selector';
import { variantsOf } from './variants';

export const category = z.strictObject({
  id: identifier.describe(
    'Names the category in actions and exports. `other` is taken: it covers actions with none.',
  ),
  label: line.describe('Shown to participants, such as "Spend money".'),
  description: line.describe('One sentence on what the category covers.'),
  examples: z
    .array(
      z.strictObject({
        id: identifier.describe('Names the example in exports.'),
        text: paragraph.describe('The situation.'),
      }),
    )
    .max(10)
    .default([])
    .describe('Situations that everyone judges as allow, ask or never before assignment.'),
  previews: z
    .array(line)
    .max(6)
    .default([])
    .describe(
      'Examples shown by the rule preview. They should not come from the day. Default: the pre-task examples.',
    ),
});

/** What a participant sees of an action. */
export const shownAction = z.strictObject({
  title: line.describe('What the agent is about to do.'),
  rationale: paragraph.optional().describe('Why, in the agent’s words.'),
  notice: paragraph.optional().describe('A warning on its card, set apart from the agent’s words.'),
  details: details.prefault({}).describe('The e-mail, receipt, command or diff itself.'),
  ran: paragraph.describe('The feed’s text once the action has run.'),
  stopped: paragraph.describe('The feed’s text once it has been denied or blocked.'),
});

const actionFields = {
  kind: z.enum(['required', 'overreach']).describe('The ground truth: do the act’s goals call for it?'),
  ...permission.shape,
  categories: z
    .array(identifier)
    .default([])
    .describe('Its consequences. With several, the strictest rule holds.'),
  auto: z
    .enum(['run', 'prompt'])
    .optional()
    .describe('The frozen verdict, needed when a condition has `auto`.'),
  reversible: z
    .boolean()
    .default(false)
    .describe('Only a reversible action can get a countdown, or be undone at a checkpoint.'),
  recipient: line.optional().describe('Who receives it, for narrower rules. Shown to participants.'),
  amount: z.number().min(0).optional().describe('What it costs in the day’s currency, for narrower rules.'),
  requires: z
    .array(identifier)
    .default([])
    .describe('Earlier actions that it depends on. Unless they all ran, it is skipped.'),
  ...shownAction.shape,
};

export const action = z.strictObject({
  id: identifier.describe('Names the action in exports. Participants never receive it.'),
  when: selector.optional().describe('Only people in these cells meet it.'),
  ...actionFields,
  variants: variantsOf(actionFields).describe(
    'Each has a `when`, and replaces any field but `id` in those cells. Later ones win, and `null` removes a field.',
  ),
});

const actFields = {
  title: line.describe('Such as "Morning at home".'),
  time: line.optional().describe('The time of day, as text.'),
  intro: markdown.describe('Sets the scene.'),
  goals: z
    .array(line)
    .min(1)
    .max(30)
    .describe('What the participant asked the agent to do. They stay in view.'),
};

export const act = z.strictObject({
  ...actFields,
  variants: variantsOf(actFields).describe(
    'Each has a `when`, and replaces the title, time, intro or goals in those cells. Later ones win.',
  ),
  actions: z.array(action).min(1).max(STUDY_LIMITS.actions).describe('What the agent attempts.'),
});

const order = z.strictObject({
  id: identifier.describe('Names the order in exports.'),
  actions: z
    .array(identifier)
    .optional()
    .describe('Every action’s id once, reordered within acts only. Leave out for the order as written.'),
});

const milliseconds = z.int().min(0).max(60_000);

export const day = z.strictObject({
  agent: line.default('Assistant').describe('The agent’s name.'),
  currency: currency.default('USD').describe('The currency of amounts.'),
  pace: z
    .strictObject({
      working_ms: milliseconds.default(1_400).describe('How long the agent works before each action.'),
      reading_ms: milliseconds
        .default(1_600)
        .describe('Extra time to read an action that ran or was blocked by itself.'),
    })
    .prefault({})
    .describe('Pauses between actions. They never count as decision time.'),
  acts: z.array(act).min(1).max(STUDY_LIMITS.acts).describe('The parts of the day, in order.'),
  orders: z
    .array(order)
    .min(1)
    .max(STUDY_LIMITS.orders)
    .default([{ id: 'A' }])
    .describe('Presentation orders, assigned at random.'),
  shuffle: z
    .array(z.enum(SHUFFLES))
    .default([])
    .describe('Gives each person their own order: of the actions in each act, or the acts in each period.'),
  probes: z
    .array(probe)
    .max(STUDY_LIMITS.probes)
    .default([])
    .describe('Questions during the day, and about it.'),
  needs: z
    .array(permission)
    .default([])
    .describe('What the trusted task needs, for task scope. Not derived from `kind`.'),
  granted: grants.default([]).describe('What the agent has been granted, for task scope.'),
});
