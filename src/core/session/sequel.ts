import type { SessionView } from '../study/view/types';
import type { LoggedEvent } from './events';
import { hooksOf } from './mechanisms';
import { armsOf } from './periods';
import { replay } from './replay';

const SAYS_WHERE_THEY_ARE = ['opened', 'paused', 'resumed'];
const HAPPENS_BY_ITSELF = ['action_reached', 'graded', 'assigned', 'finished'];

/** What was done, apart from when and how. */
const contentOf = (event: LoggedEvent) =>
  JSON.stringify(
    event,
    Object.keys(event)
      .filter((key) => !['seq', 't', 'ms', 'clicks', 'untrusted', 'pasted', 'arrowed'].includes(key))
      .sort(),
  );

/**
 * The events that a page which was taken over can still append, renumbered to follow the stored log. Empty if it has no
 * new answers. Null if the stored log has different answers, which then win.
 */
export function sequelOf(
  view: SessionView,
  log: readonly LoggedEvent[],
  events: readonly LoggedEvent[],
): LoggedEvent[] | null {
  const hooks = view.arm ? armsOf(view.arm).flatMap(hooksOf) : [];
  const asides = hooks.flatMap(({ asides = [] }) => asides);
  const byItself = [...HAPPENS_BY_ITSELF, ...hooks.flatMap(({ byItself = [] }) => byItself)];
  const isStep = ({ type }: LoggedEvent) => ![...SAYS_WHERE_THEY_ARE, ...asides].includes(type);
  const isAnswer = (event: LoggedEvent) =>
    isStep(event) && !byItself.includes(event.type) && !('response' in event && event.response === 'lapse');
  const isInLog = (event: LoggedEvent) => {
    const logged = log[event.seq - 1];
    return logged?.t === event.t && contentOf(logged) === contentOf(event);
  };
  const fork = events.find((event) => !isInLog(event));
  if (!fork) return [];
  let rest = events.slice(events.indexOf(fork));
  for (const taken of log.slice(fork.seq - 1).filter(isStep)) {
    const own = rest.find(isStep);
    if (!own || contentOf(own) !== contentOf(taken)) return rest.some(isAnswer) ? null : [];
    rest = rest.slice(rest.indexOf(own) + 1);
  }
  if (!rest.some(isAnswer)) return [];
  const lastT = log.at(-1)?.t ?? 0;
  const sequel = rest.map((event, index) => {
    const t = Math.max(lastT, event.t);
    // The log has already accounted for the time up to its end, so no absence may reach back into that.
    const away = event.type === 'resumed' && { hiddenMs: Math.min(event.hiddenMs, t - lastT) };
    return { ...event, ...away, seq: log.length + index + 1, t };
  });
  return replay(view, [...log, ...sequel]).problem ? null : sequel;
}
