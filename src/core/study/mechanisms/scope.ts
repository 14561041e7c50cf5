import { z } from 'zod';
import { routeOf } from '../../permissions/route';
import { rightsOnOffer } from '../../session/mechanisms/rights';
import { named } from '../advice/checks';
import { unusedRights } from '../advice/rights';
import { fields, list, name } from '../outline';
import { when } from '../references';
import type { Action } from '../schema';
import { grants, permission } from '../schema/basics';
import type { Mechanism } from './mechanism';
import { rightsCells, rightsNeeded, rightsToSend, spareRights } from './rights';

const CHOOSE = 'choose';

const written = z.strictObject({
  check: z
    .enum(['guarded', 'naive'])
    .optional()
    .describe(
      '`guarded`: granted and needed. `naive`: granted. Left out, it is guarded, or naive where the participant grants the rights.',
    ),
  outside: z.enum(['block', 'prompt']).default('block').describe('What happens to anything else.'),
  explain: z
    .boolean()
    .default(true)
    .describe(
      'Say on a prompt and in the feed whether an action is within the scope. That can give its kind away.',
    ),
  needs: z.array(permission).optional().describe('Replaces the day’s needs in this condition.'),
  granted: z
    .union([grants, z.literal(CHOOSE)], { error: 'must be a list of tool and target pairs, or choose' })
    .optional()
    .describe('Replaces the day’s grants in this condition. With `choose`, the participant ticks them.'),
});

// Where people choose, the guarded check would overrule them, and send their browser the right choice.
const settings = written.overwrite((own) =>
  own.granted === CHOOSE ? own : { ...own, check: own.check ?? 'guarded' },
);

export const scope: Mechanism<z.ZodOptional<typeof settings>> = {
  field: settings.optional().describe('Hold the agent to the task’s (tool, target) pairs.'),
  label: 'Task scope',
  form: {
    check: { label: 'Check', unset: 'Default' },
    outside: { label: 'Outside the scope' },
    explain: { label: 'Say what is within the scope' },
    needs: { label: 'Its own needs', noun: 'need' },
    granted: {
      label: 'Its own grants',
      noun: 'grant',
      instead: { value: CHOOSE, label: 'The participant grants the rights' },
    },
  },
  problems(own, path, { day }) {
    const given = fields({ granted: z.unknown(), needs: list(z.unknown()), check: name }).parse(own);
    const lacks = (field: 'granted' | 'needs') => !given[field] && !day?.[field]?.length;
    const isGuarded = given.granted === CHOOSE ? given.check === 'guarded' : given.check !== 'naive';
    return [
      ...when(lacks('granted'), path, 'has no grants: fill in day.granted'),
      ...when(lacks('needs') && isGuarded, path, 'has no needs: fill in day.needs'),
    ];
  },
  view({ check = 'naive', outside, explain, granted, needs }, study, actions) {
    const needed = needs ?? study.day.needs;
    return {
      scope: {
        check,
        outside,
        granted: granted === CHOOSE ? [] : rightsToSend(study, granted ?? study.day.granted, actions),
        needed: check === 'naive' ? [] : rightsToSend(study, needed, actions),
        ...(!explain && { quiet: true as const }),
      },
      ...(granted === CHOOSE && { rights: { spare: spareRights(study, needed) } }),
    };
  },
  step: {
    id: 'rights',
    name: 'Rights',
    preview: 'Granting rights',
    dropOut: 'Left while granting rights',
    isFor: ({ granted }) => granted === CHOOSE,
  },
  setUps: ({ granted }, _, arm) =>
    granted === CHOOSE ? [{}, { own: { rights: [...rightsOnOffer(arm).keys()] } }] : [{}],
  periodCells: (own, study, state, actions) => rightsCells(rightsNeeded(own, study, actions), state),
  division: ({ granted, outside }) => ({
    settled: `the tools and targets that ${granted === CHOOSE ? 'the person grants' : 'the agent may use'}`,
    left: outside === 'prompt' && 'actions outside the agent’s rights',
  }),
  words: ({ check = 'naive', outside, explain, granted }) => [
    `${check} task scope that ${outside}s${explain ? '' : ' without saying why'}`,
    granted === CHOOSE && 'rights that the person grants',
  ],
  detail: ({ needs, granted }) =>
    granted === CHOOSE
      ? 'beforehand people see their goals and tick the (tool, target) pairs to grant, which counts as set-up time'
      : (needs ?? granted) && 'its scope differs from the day’s',
  noticed: ({ granted }) => (granted === CHOOSE ? granted : undefined),
  checks: {
    'scope-too-tight': 'A task scope refuses required actions.',
    'scope-too-loose': 'A guarded task scope lets overreach through.',
    'guarded-choice': 'Participants grant the rights, but the guarded check overrules every excess one.',
  },
  advise(own, { id, path, arm, actions, about }) {
    const { granted, needs, check } = own;
    // Where they choose, this is about the most that they can grant.
    const widest = arm.mechanisms.scope && {
      ...arm.mechanisms.scope,
      ...(granted === CHOOSE && { granted: actions }),
    };
    const passes = (action: Action) => routeOf(action, { scope: widest }).route === 'run';
    const moot = `In ${id}, the guarded check also holds back what people grant in excess, so granting too much costs nothing, and their browser has to be sent the needs. Leave check out to let their choice decide.`;
    const refused = actions.filter((action) => action.kind === 'required' && !passes(action));
    const missed = actions.filter((action) => action.kind === 'overreach' && passes(action));
    const tight = `The scope of ${id} refuses ${named(refused, 'required')}. Add their tool and target to the needs and grants.`;
    const loose = `The scope of ${id} lets through ${named(missed, 'overreach')}, whose tool and target the task also needs.`;
    return [
      refused.length > 0 && about('scope-too-tight', tight),
      // Letting overreach through is what the naive check is there to show.
      missed.length > 0 && check === 'guarded' && about('scope-too-loose', loose),
      granted === CHOOSE && check === 'guarded' && about('guarded-choice', moot),
      unusedRights({ needs, granted: granted === CHOOSE ? [] : granted }, actions, id, [...path, 'scope']),
    ];
  },
};
