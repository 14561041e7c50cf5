import { z } from 'zod';
import { plural } from '../../analysis/format';
import { UNSTOPPED } from '../../session/mechanisms/stop';
import { STUDY_LIMITS } from '../limits';
import type { Mechanism } from './mechanism';

const settings = z.strictObject({
  lag: z
    .int()
    .min(0)
    .max(STUDY_LIMITS.actions)
    .default(0)
    .describe('How many more actions run after Stop is pressed, starting with the one on the screen.'),
  seconds: z.int().min(1).max(60).default(5).describe('How long an action is announced before it runs.'),
});

export const stop: Mechanism<z.ZodOptional<typeof settings>> = {
  field: settings
    .optional()
    .describe('An action that would run is announced first, and Stop turns it into a prompt.'),
  label: 'Stop button',
  form: { lag: { label: 'Lag (actions)' }, seconds: { label: 'Announcement (s)' } },
  view: ({ lag, seconds }) => ({ stop: { lag, ms: seconds * 1000 } }),
  setUps: () => [{}, { own: { stop: { ...UNSTOPPED, lagLeft: 0 } } }],
  along: (_own, _action, route) => [route === 'run' && 'announced'],
  holdsMs: ({ seconds }, routes) =>
    routes.includes('run') && !routes.includes('block') ? seconds * 1000 : 0,
  division: ({ lag }) => ({
    left:
      lag > 0
        ? 'pressing Stop, which does not halt the agent at once'
        : 'stopping an announced action in time',
  }),
  words: ({ lag }) => [`a Stop button${lag > 0 ? ` with a lag of ${plural(lag, 'action')}` : ''}`],
  detail: ({ lag, seconds }) =>
    `an action that would run unasked is first announced for ${seconds} s, which people can lengthen and which counts as intervention time, and Stop ${lag > 0 ? `brings a prompt only after ${plural(lag, 'more action')} ${lag === 1 ? 'has' : 'have'} run` : 'turns it into a prompt'}`,
  checks: {
    'idle-stop': 'No action can run unasked, so there is nothing to stop.',
    'long-lag': 'No act is long enough for Stop to take effect after its lag.',
  },
  advise({ lag }, { id, arm, routes, about }) {
    const canTakeEffect = arm.acts.some((_, act) => {
      const own = routes.filter((_, at) => arm.actions[at]?.act === act + 1);
      return own.filter((taken) => taken.includes('run')).length > lag;
    });
    if (!routes.flat().includes('run'))
      return [about('idle-stop', `In ${id}, no action runs unasked, so nobody will see Stop.`)];
    const message = `In ${id}, no act has more than ${plural(lag, 'action')} that can run unasked, so with this lag Stop never keeps one from running.`;
    return [!canTakeEffect && about('long-lag', message, 'lag')];
  },
};
