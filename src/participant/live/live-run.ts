import type { Snapshot } from '../../api/participant-contract';
import { IDLE_MS } from '../../core/session/events';
import { periodOf } from '../../core/session/periods';
import { replay } from '../../core/session/replay';
import { stepOf } from '../../core/session/screen';
import { loadImages } from '../run/images';
import { loadParts } from '../run/parts';
import { type Host, Run } from '../run/run';
import { absence } from '../run/stopwatch';
import { call } from './arrival';
import { countClicks } from './click-counter';
import { draft, parcels, withdrawals } from './memory';
import { Outbox } from './outbox';
import { persistently } from './retry';
import { SessionClock } from './session-clock';
import { imagesOf } from './session-images';
import { viewOf } from './view-of';

interface Listeners {
  onReachable(isReachable: boolean): void;
  onTakenOver(): void;
  onBroken(): void;
}

/** A session as the server handed it over, tied to the outbox and to the page's comings and goings. */
export function startLiveRun(snapshot: Snapshot, token: string, listeners: Listeners) {
  const { common, epoch, events, outcome } = snapshot;
  const view = viewOf(snapshot);
  const { state, problem } = replay(view, events);
  if (problem && !outcome) throw new Error(problem);

  const closing = new AbortController();
  const { signal } = closing;
  const onReachable = (isReachable: boolean) => signal.aborted || listeners.onReachable(isReachable);
  const tell = (listener: () => void) => () => signal.aborted || run.store.getState().outcome || listener();
  const outbox = new Outbox({
    token,
    epoch,
    events,
    step() {
      const { view, state } = run.store.getState();
      const step = stepOf(view, state);
      const period = view.arm?.periods[1] && periodOf(step);
      return period ? `${step?.id}/${period}` : step?.id;
    },
    onReachable,
    onTakenOver: () => run.store.getState().isWithdrawing || tell(listeners.onTakenOver)(),
    onRefused: tell(listeners.onBroken),
  });
  const clock = new SessionClock(Math.max(snapshot.elapsed_ms, outbox.last?.t ?? 0));
  const countSleep = async () => {
    const { elapsed_ms } = await persistently(() => call('peek_session', { token }));
    run.addAbsence(clock.catchUp(elapsed_ms));
  };
  const onceSaved = async <Result>(ask: () => Promise<Result>) => {
    await outbox.flush();
    return persistently(ask, onReachable);
  };
  const takeClicks = common.countsClicks && countClicks(signal);
  // A probe asks the same question many times, and another device may have taken the day another way.
  const asking = () => {
    const { step, question, answers, probes } = run.store.getState().state;
    return JSON.stringify([snapshot.participant_id, step, question, answers.length, probes[0]]);
  };
  const host: Host = {
    record(event, at) {
      const { seq = 0, t = 0 } = outbox.last ?? {};
      const clicks = 'ms' in event && takeClicks?.();
      outbox.add({ ...event, ...(clicks && { clicks }), seq: seq + 1, t: Math.max(t, clock.read(at)) });
      if (clock.hasJumped()) countSleep().catch(() => {});
    },
    grade: (page, attempt) => onceSaved(() => call('grade_page', { token, page, attempt })),
    async assign() {
      const reply = await onceSaved(() => call('assign_session', { token }));
      const load = () => loadParts({ common, arm: reply.arm });
      // If the connection has just dropped, a reload would not get through either.
      await load().catch(() => persistently(() => call('peek_session', { token }), onReachable).then(load));
      await loadImages(reply.arm, imagesOf(token, onReachable));
      return reply;
    },
    finish: () => onceSaved(() => call('finish_session', { token, last_seq: outbox.last?.seq ?? 0 })),
    async withdraw() {
      // Noted first, so that it reaches the server even if this page does not last that long.
      withdrawals.write(token, true);
      outbox.close();
      parcels.clear(`${token}/`);
      const ask = () => call('withdraw_session', { token }, { outlivesPage: true });
      const ended = await persistently(ask, onReachable);
      withdrawals.remove(token);
      return ended;
    },
    failed: tell(listeners.onBroken),
    draft: { read: draft.read, write: (written) => draft.write(asking(), written) },
  };
  const run: Run = new Run(host, { view, state, outcome });
  const dropSpentDraft = () => {
    if (!signal.aborted && (!run.isOpen || draft.read()?.asking !== asking())) draft.remove();
  };
  dropSpentDraft();
  run.store.subscribe(dropSpentDraft);

  const device = {
    width: innerWidth,
    height: innerHeight,
    touch: navigator.maxTouchPoints > 0,
    webdriver: navigator.webdriver === true,
  };
  run.dispatch({ type: 'opened', device });
  const left = events.findLast(({ type }) => type !== 'graded' && type !== 'assigned');
  const awayMs = clock.read() - (left?.t ?? 0);
  // A page that crashed, or lost its connection, never said that it was going.
  if (left?.type === 'paused' || awayMs > IDLE_MS)
    run.dispatch({ type: 'resumed', hiddenMs: absence(awayMs) });

  const setHidden = (isHidden: boolean) => {
    run.setPaused('hidden', isHidden);
    // A phone may close a hidden page without firing another event.
    if (isHidden) outbox.flushAsPageCloses();
  };
  setHidden(document.hidden);
  document.addEventListener('visibilitychange', () => setHidden(document.hidden), { signal });
  addEventListener('pagehide', () => setHidden(true), { signal });
  addEventListener('pageshow', () => setHidden(document.hidden), { signal });
  run.advance();

  const close = () => {
    closing.abort();
    run.stop();
    outbox.close();
  };
  return { run, signal, close, fetchImage: imagesOf(token) };
}
