import { createStore } from 'zustand/vanilla';
import type { Entry, SessionEnd, Snapshot } from '../../api/participant-contract';
import {
  type IdSource,
  isService,
  type Link,
  linkOf,
  recruitOf,
  resumeTokenOf,
  slugOf,
} from '../../api/recruitment-links';
import type { EntryView } from '../../core/study/view/types';
import { loadMessages } from '../catalogues';
import type { DoorMessages } from '../messages/en/door';
import type { FetchImage } from '../run/images';
import type { Run } from '../run/run';
import type * as AfterConsent from './after-consent';
import { call, fetchEntry } from './arrival';
import { Keyring } from './keyring';
import { draft, parcels, randomHex, tab, withdrawals, writers } from './memory';
import { persistently, reasonOf } from './retry';

export type NoticeKind = keyof DoorMessages['notices'];
type Later = typeof AfterConsent;

export type Phase =
  | { at: 'loading' }
  | { at: 'notice'; kind: NoticeKind }
  | { at: 'identify'; sources: IdSource[] }
  // `changedTo` is the version whose text has replaced one that they had agreed to.
  | { at: 'consent'; isStarting?: boolean; changedTo?: number }
  | { at: 'declined'; outcome: SessionEnd }
  | { at: 'session'; run: Run; snapshot: Snapshot; fetchImage: FetchImage };

interface VisitState {
  phase: Phase;
  entry: EntryView | null;
  isOffline: boolean;
}

let loaded: Later | undefined;
/** Kept, because even a repeated `import()` waits its turn behind a paint. */
export const loadLater = async () => (loaded ??= await import('./after-consent'));
/** No version has this number, so a start that names it can resume a session but never make one. */
const NO_CONSENT = 0;

function unlessUnknown(error: unknown): undefined {
  if (reasonOf(error) !== 'unknown-session') throw error;
}

/** One page load, from the link to a running session, and on a shared computer to the next. */
export class Visit {
  readonly store = createStore<VisitState>(() => ({
    phase: { at: 'loading' },
    entry: null,
    isOffline: false,
  }));
  readonly slug: string;
  #arrival: Entry | undefined;
  #live: { close(): void } | undefined;

  constructor(name: string) {
    this.slug = slugOf(name);
    addEventListener('beforeunload', (event) => {
      const { phase, isOffline } = this.store.getState();
      const mayGetThrough = phase.at === 'session' && !isOffline && navigator.onLine;
      if ((parcels.isAtRisk || withdrawals.isAtRisk) && !mayGetThrough) event.preventDefault();
    });
  }

  get link(): Link {
    return recruitOf(new URL(location.href));
  }

  /** Whether someone else may start here once this person has done. */
  get isShared(): boolean {
    const { source, test } = this.link;
    return Boolean(test) || (source === 'lab' && this.#entry.sources.includes('lab'));
  }

  get #entry(): Entry {
    return this.#arrival as Entry;
  }

  get #keyring() {
    return new Keyring(this.slug, this.link);
  }

  open(early: Promise<Entry>) {
    this.#guarded(async () => {
      this.#take(await early.catch(() => this.#patiently(() => fetchEntry(this.slug))));
      await this.#receive();
    });
  }

  /** Once the first screen is up: fetches the rest, and sends what earlier pages left unsent. */
  prepare() {
    loadLater()
      .then((later) =>
        Promise.all([
          later.loadInputs(this.#entry.question_types ?? []),
          persistently(later.sendAllLeftovers),
        ]),
      )
      .catch(() => {});
  }

  /** The page cannot go on as it is. A reload carries on from the same place. */
  fail(error: unknown) {
    this.#leave({ at: 'notice', kind: 'broken' });
    reportError(error);
  }

  /** Goes by the link once more, with no reload, which would need the network. */
  reopen() {
    this.#leave({ at: 'loading' });
    this.#guarded(async () => {
      await this.#refresh();
      await this.#receive();
    });
  }

  identify(source: IdSource, id: string) {
    history.replaceState(
      history.state,
      '',
      linkOf(document.baseURI, this.slug, { ...this.link, source, id }),
    );
    this.reopen();
  }

  agree() {
    this.#show({ ...this.store.getState().phase, at: 'consent', isStarting: true });
    this.#guarded(async () => {
      // Another tab may have started while this one showed the consent page.
      if (await this.#resume(await this.#findSession())) return;
      if (await this.#start(this.#entry.version)) return;
      this.#take(await this.#patiently(() => fetchEntry(this.slug)));
      this.#show({ at: 'consent', changedTo: this.#entry.version });
    });
  }

  decline() {
    this.#show({ at: 'loading' });
    this.#guarded(async () => {
      await this.#refresh();
      // Someone who has already taken part must not get the code for declining, which would cost them their pay.
      if (this.#entry.standing === 'returning' || (await this.#findSession())) {
        return this.#show({ at: 'notice', kind: 'started' });
      }
      // A shared computer has nowhere to send them, so it need not wait to be told.
      const exit = await (this.isShared
        ? this.#count('declined').catch(() => {})
        : this.#patiently(() => this.#count('declined')));
      const outcome = { code: null, redirect: null, ...exit, ending: 'declined', debrief: null } as const;
      this.#show({ at: 'declined', outcome });
    });
  }

  /** On a shared computer, the person who started says that it is still them. */
  carryOn() {
    this.#show({ at: 'loading' });
    this.#guarded(async () => {
      if (await this.#resume(this.#keyring.own)) return;
      this.#keyring.handOver();
      await this.#receive();
    });
  }

  /** Forgets who was here. Their unsent events stay on the shelf until the server has them. */
  nextPerson() {
    const { source, id, asksId, test } = this.link;
    if (!test) this.#keyring.handOver();
    draft.remove();
    history.replaceState(
      null,
      '',
      linkOf(document.baseURI, this.slug, { source, test, asksId: asksId || !!id }),
    );
    this.reopen();
  }

  #take(arrival: Entry) {
    this.#arrival = arrival;
    this.store.setState({ entry: arrival.view });
  }

  /** Offline, what was last heard will do: the server checks it all again at consent. */
  async #refresh() {
    const known = { ...this.#entry, standing: null };
    this.#take(await fetchEntry(this.slug).catch(() => known));
  }

  async #receive(): Promise<void> {
    const { source, id, asksId, test } = this.link;
    const { availability, standing, sources } = this.#entry;
    const token = resumeTokenOf(new URL(location.href));
    if (token) {
      if (!(await this.#resume(token))) this.#show({ at: 'notice', kind: 'unknown-link' });
      return;
    }
    if (source === 'lab' && this.#keyring.own) return this.#show({ at: 'notice', kind: 'lab-occupied' });
    if (await this.#resume(await this.#findSession())) return;
    if (standing === 'returning' && id && (await this.#start(NO_CONSENT))) return;
    if (standing === 'taken' || standing === 'unknown-link')
      return this.#show({ at: 'notice', kind: standing });

    if (!tab.read().isCounted)
      this.#count(availability === 'open' ? 'arrived' : 'turned_away').catch(() => {});
    tab.write({ isCounted: true });
    // A bare link to a study that takes no open link has lost its parameters on the way.
    const services = sources.filter(isService).filter((service) => source === 'open' || service === source);
    const isAccepted = Boolean(test) || sources.includes(source);
    if (availability !== 'open') this.#show({ at: 'notice', kind: availability });
    else if (isAccepted && asksId) this.#show({ at: 'identify', sources: ['lab'] });
    else if (isAccepted && (id || !isService(source))) this.#show({ at: 'consent' });
    else if (services.length > 0) this.#show({ at: 'identify', sources: services });
    else this.#show({ at: 'notice', kind: 'unknown-link' });
  }

  /** The token of the session that this browser's user has, whichever link they began it by. */
  async #findSession(): Promise<string | undefined> {
    const { source, id } = this.link;
    const { own, others } = this.#keyring;
    const peek = (token: string) =>
      this.#patiently(() => call('peek_session', { token })).catch(unlessUnknown);
    if (own && source !== 'lab' && (await peek(own))) return own;
    if (this.#entry.standing === 'returning' || (this.isShared && id)) return undefined;
    const found = new Map<string, string>();
    for (const token of others) {
      const session = await peek(token);
      // Another ID of the same kind is another person.
      if (session && !(id && session.source === source)) found.set(session.participant_id, token);
    }
    // Where several people share a browser, nothing says which of them this is.
    return found.size === 1 ? [...found.values()][0] : undefined;
  }

  /** False if `version` does not have today's consent page. */
  async #start(version: number): Promise<boolean> {
    const { slug, link: recruit } = this;
    const [keyring, later] = [this.#keyring, await loadLater()];
    // Kept before the call, so that a lost reply, a reload or a second tab finds the same session.
    const token = (recruit.source !== 'lab' && keyring.own) || randomHex(32);
    keyring.keep(token);
    const args = { slug, token, writer: randomHex(16), recruit, version };
    const start = await this.#patiently(() => call('start_session', args)).catch((error) => {
      keyring.drop();
      throw error;
    });
    if ('snapshot' in start) {
      if (recruit.source === 'lab') keyring.handOver(token);
      keyring.keep(token);
      // Another tab may have had it in the meantime, and left answers unsent.
      if (start.result === 'resumed') return this.#resume(token);
      writers.write(this.#seatOf(token), args.writer);
      await this.#enter(later, start.snapshot, token, args.writer);
      return true;
    }
    keyring.drop();
    if (start.result === 'outdated') return false;
    this.#show({ at: 'notice', kind: start.result });
    return true;
  }

  /** False when there is no such session. */
  async #resume(token: string | undefined): Promise<boolean> {
    if (!token) return false;
    const [later, writer] = [await loadLater(), randomHex(16)];
    const snapshot = await this.#patiently(async () => {
      // Stop other tabs first, and send their unsent events before resuming raises the epoch.
      writers.write(this.#seatOf(token), writer);
      await later.sendLeftovers(token);
      return call('resume_session', { token, writer });
    }).catch(unlessUnknown);
    if (!snapshot) return false;
    if (this.link.source !== 'lab') tab.write({ ticket: { token } });
    if (resumeTokenOf(new URL(location.href)) && snapshot.source !== 'lab') {
      this.#keyring.adopt(token, snapshot.participant_id);
    }
    await this.#enter(later, snapshot, token, writer);
    return true;
  }

  /** A shared computer uses one key for everyone, so a new session stops any other tab. */
  #seatOf(token: string) {
    return this.link.source === 'lab' && token === this.#keyring.own ? `${this.slug}/lab` : token;
  }

  async #enter(later: Later, snapshot: Snapshot, token: string, writer: string) {
    const seat = this.#seatOf(token);
    const isLab = seat !== token;
    // A session stays on the version that it began with, and so in that version's language.
    await Promise.all([loadMessages(snapshot.entry.language), later.loadParts(snapshot)]);
    const loaded = await later.withImages(snapshot, token, this.#sayIfUnreachable);
    this.store.setState({ entry: snapshot.entry });
    const live = later.startLiveRun(loaded, token, {
      onReachable: (isReachable) => this.store.setState({ isOffline: !isReachable }),
      onTakenOver: () => this.#giveWay(later, token),
      onBroken: () => this.#leave({ at: 'notice', kind: 'broken' }),
    });
    const { run, signal, fetchImage } = live;
    this.#live = live;
    this.#show({ at: 'session', run, snapshot, fetchImage });
    const standBackIfAsked = () => {
      const { outcome, isWithdrawing } = run.store.getState();
      if ((writers.read(seat) ?? writer) === writer) return;
      if (isLab) {
        draft.remove();
        this.reopen();
      } else if (!outcome && !isWithdrawing) this.#giveWay(later, token);
    };
    for (const name of ['storage', 'pageshow']) addEventListener(name, standBackIfAsked, { signal });
    if (isLab) this.#keepFromNextPerson(run, signal);
  }

  /** On a shared computer an ending is shown once, and neither Back nor the link leads to it again. */
  #keepFromNextPerson(run: Run, signal: AbortSignal) {
    const keyring = this.#keyring;
    const forgetIfEnded = () => {
      const { outcome, isWithdrawing } = run.store.getState();
      if ((outcome || isWithdrawing) && !signal.aborted) keyring.handOver();
    };
    forgetIfEnded();
    run.store.subscribe(forgetIfEnded);
    // Back can bring a page out of the browser's cache just as it was left.
    const blank = () => {
      this.#leave({ at: 'loading' });
      addEventListener('pageshow', () => this.reopen(), { once: true });
    };
    addEventListener('pagehide', blank, { signal });
  }

  /**
   * Another page has taken over. If this one has answers that the log lacks, it adds them and takes the session back.
   */
  #giveWay(later: Later, token: string) {
    this.#leave({ at: 'notice', kind: 'taken-over' });
    const { phase } = this.store.getState();
    this.#guarded(async () => {
      const fate = await persistently(() => later.sendLeftovers(token));
      if (this.store.getState().phase !== phase) return;
      if (fate === 'overruled') this.#show({ at: 'notice', kind: 'overruled' });
      if (fate !== 'rescued') return;
      this.#show({ at: 'loading' });
      await this.#resume(token);
    });
  }

  #leave(phase: Phase) {
    this.#live?.close();
    this.store.setState({ phase, isOffline: false });
  }

  async #count(stage: 'arrived' | 'turned_away' | 'declined') {
    const { source, test } = this.link;
    return test ? undefined : call('count_visit', { slug: this.slug, source, stage });
  }

  #patiently<Result>(attempt: () => Promise<Result>) {
    return persistently(attempt, this.#sayIfUnreachable);
  }

  readonly #sayIfUnreachable = (isReachable: boolean) => {
    if (!isReachable) this.#show({ at: 'notice', kind: 'unreachable' });
  };

  #guarded(work: () => Promise<void>) {
    work().catch((error) => {
      const reason = reasonOf(error);
      const { source } = this.link;
      const isBadId = reason === 'bad-id' || reason === 'missing-id';
      if (isBadId && (isService(source) || source === 'lab'))
        return this.#show({ at: 'identify', sources: [source] });
      if (reason === 'unknown-study') return this.#show({ at: 'notice', kind: 'unknown' });
      if (isBadId || reason === 'source-off') return this.#show({ at: 'notice', kind: 'unknown-link' });
      this.fail(error);
    });
  }

  #show(phase: Phase) {
    this.store.setState({ phase });
  }
}
