import type { Played } from './mechanism';

const STOPPED = 'the prompt that Stop brings';
/** The share of an announcement that has gone by, at the least, when Stop is pressed. */
const EARLIEST = 0.3;

export const stop: Played<'stop', 'weigh_announced'> = {
  chances: { weigh_announced: 0.6 },
  player:
    ({ lag }, { random, traits, minds }) =>
    (screen) => {
      if (screen.type !== 'announcement' || screen.isStopping) return undefined;
      const [{ position }, { allowedMs }] = [screen.action, screen];
      if (!minds(position, traits.weigh_announced)) return undefined;
      const ms = Math.floor(allowedMs * (EARLIEST + (1 - EARLIEST) * random.uniform()));
      const pressed = { type: 'stop_pressed', position, ms } as const;
      return lag === 0 ? pressed : [pressed, { type: 'announcement_ended', position, ms: allowedMs - ms }];
    },
  tour: (_own, _arm, isNew) => [
    (screen) =>
      screen.type === 'announcement' && !screen.isStopping && isNew(STOPPED)
        ? { type: 'stop_pressed', position: screen.action.position, ms: 0 }
        : undefined,
  ],
  caption(screen, { actions }) {
    if (screen.type === 'announcement')
      return screen.isStopping ? 'an action that runs despite Stop' : 'an action that is about to run';
    return screen.type === 'prompt' && actions.at(-1)?.reason.by === 'stop' && STOPPED;
  },
};
