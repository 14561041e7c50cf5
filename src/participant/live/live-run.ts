import type { Snapshot } from '../../api/participant-contract';
import { replay } from '../../core/session/replay';
import { stepOf } from '../../core/session/screen';
import { type Host, Run } from '../run/run';
import { absence } from '../run/stopwatch';
import { call } from './arrival';
import type { Shelf, Ticket } from './memory';
import { Outbox } from './outbox';
import { persistently } from './retry';

interface Listeners {
  onReachable(isReachable: boolean): void;
  onStopped(why: 'taken-over' | 'broken'): void;
}

/** A session as the server handed it over, tied to the outbox and to the page's comings and goings. */
export function startLiveRun(snapshot: Snapshot, ticket: Ticket, shelf: Shelf, listeners: Listeners) {
  const { token } = ticket;
  const { common, arm, epoch, events, outcome } = snapshot;
  const view = { common, arm };
  const { state, problem } = replay(view, events);
  if (problem && !outcome) throw new Error(problem);

  let hasStopped = false;
  let isReachable = true;
  const stop = (why: 'taken-over' | 'broken') => {
    if (!hasStopped && !run.store.getState().outcome) listeners.onStopped(why);
    hasStopped = true;
    run.stop();
  };
  const outbox = new Outbox({
    call,
    shelf,
    token,
    epoch,
    events,
    step: () => stepOf(run.store.getState().view, run.store.getState().state)?.id,
    onReachable(is) {
      isReachable = is;
      listeners.onReachable(is);
    },
    onTakenOver: () => stop('taken-over'),
    onRefused: () => stop('broken'),
  });
  const began = ticket.began ?? Date.now() - (outbox.last?.t ?? 0);
  const now = () => Math.max(outbox.last?.t ?? 0, Date.now() - began);
  const onceSaved = async <Result>(ask: () => Promise<Result>) => {
    await outbox.flush();
    return persistently(ask, listeners.onReachable);
  };
  const host: Host = {
    record: (event) => outbox.add({ ...event, seq: (outbox.last?.seq ?? 0) + 1, t: now() }),
    grade: (page, attempt) => onceSaved(() => call('grade_page', { token, page, attempt })),
    assign: () => onceSaved(() => call('assign_session', { token })),
    finish: () => onceSaved(() => call('finish_session', { token, last_seq: outbox.last?.seq ?? 0 })),
    async withdraw() {
      const ended = await persistently(() => call('withdraw_session', { token }), listeners.onReachable);
      outbox.discard();
      return ended;
    },
    failed: () => stop('broken'),
  };
  const run: Run = new Run(host, { view, state, outcome });

  const left = outbox.last;
  const awayMs = now() - (left?.t ?? 0);
  const device = {
    width: innerWidth,
    height: innerHeight,
    touch: navigator.maxTouchPoints > 0,
    webdriver: navigator.webdriver === true,
  };
  run.dispatch({ type: 'opened', device });
  if (left?.type === 'paused') run.dispatch({ type: 'resumed', hiddenMs: absence(awayMs) });
  followPage(run, outbox);
  addEventListener('beforeunload', (event) => {
    if (outbox.isAtRisk && !(isReachable && navigator.onLine)) event.preventDefault();
  });
  run.advance();
  /** Resolves once closing the page can lose nothing. */
  const secure = async () => outbox.isAtRisk && (await outbox.flush().catch(() => {}));
  return { run, secure };
}

function followPage(run: Run, outbox: Outbox): void {
  const setHidden = (isHidden: boolean) => {
    run.setPaused('hidden', isHidden);
    // A phone may close a hidden page without another word.
    if (isHidden) outbox.flushAsPageCloses();
  };
  setHidden(document.hidden);
  document.addEventListener('visibilitychange', () => setHidden(document.hidden));
  addEventListener('pagehide', () => setHidden(true));
  addEventListener('pageshow', () => setHidden(document.hidden));
}
