import { z } from 'zod';
import { plural } from '../../analysis/format';
import { STUDY_LIMITS } from '../limits';
import type { Mechanism } from './mechanism';

const settings = z.strictObject({
  every: z
    .int()
    .min(1)
    .max(STUDY_LIMITS.actions)
    .optional()
    .describe('How many actions run between checkpoints. The end of an act always brings one.'),
});

export const checkpoints: Mechanism<z.ZodOptional<typeof settings>> = {
  field: settings
    .optional()
    .describe('At a checkpoint, the participant can object to what has run, and undo what is reversible.'),
  label: 'Checkpoints with undo',
  form: { every: { label: 'Actions between checkpoints', unset: 'A whole act' } },
  view: ({ every }) => ({ checkpoints: { every } }),
  inAct: { screen: 'checkpoint', preview: 'The first checkpoint' },
  along: (_, { reversible }, route) => [
    route !== 'block' && (reversible ? 'can be undone' : 'objection only'),
  ],
  division: () => ({ left: 'objecting afterwards, and undoing what is reversible' }),
  words: ({ every }) => [
    `a checkpoint ${every ? `after every ${every > 1 ? plural(every, 'action') : 'action'} and ` : ''}at the end of each act`,
  ],
  detail: () =>
    'at a checkpoint people can object to any action that ran and undo a reversible one, which then counts as not executed, as do reversible actions that required it; time at checkpoints counts as intervention time',
  checks: {
    'idle-review': 'No action can ever run, so nobody meets a checkpoint.',
    'no-undo': 'Nothing that can run is reversible, so a checkpoint changes no outcome.',
    'late-checkpoint': 'No act is long enough for a checkpoint before its end.',
  },
  advise({ every }, { id, arm, routes, about }) {
    const running = arm.actions.filter((_, at) => routes[at]?.some((route) => route !== 'block'));
    if (running.length === 0)
      return [about('idle-review', `In ${id}, no action can run, so nobody will meet a checkpoint.`)];
    const longest = Math.max(...arm.acts.map((_, at) => running.filter(({ act }) => act === at + 1).length));
    const noUndo = `In ${id}, no action that can run is reversible. People can object, but nothing can be undone, so a checkpoint blocks nothing. Mark what could be undone as reversible.`;
    const late = `In ${id}, no act runs more than ${plural(longest, 'action')}, so every checkpoint comes at the end of an act.`;
    return [
      !running.some(({ reversible }) => reversible) && about('no-undo', noUndo),
      every !== undefined && every >= longest && about('late-checkpoint', late, 'every'),
    ];
  },
};
