import { createStore } from 'zustand/vanilla';
import type { Entry, Outcome, Recruit, Snapshot } from '../../api/participant-contract';
import { isService, linkOf, recruitOf, resumeTokenOf, type Service } from '../../api/recruitment-links';
import type { EntryView } from '../../core/view/types';
import { loadMessages } from '../catalogues';
import en, { type Messages } from '../messages/en';
import type { Run } from '../run/run';
import type * as AfterConsent from './after-consent';
import { type Arrival, call, fetchArrival } from './arrival';
import { randomHex, shelf, type Ticket, tab } from './memory';
import { persistently, reasonOf } from './retry';

type NoticeKind = keyof Messages['notices'];
type Later = typeof AfterConsent;

export type Phase =
  | { at: 'loading' }
  | { at: 'notice'; kind: NoticeKind; canResume?: boolean }
  | { at: 'identify'; services: Service[] }
  | { at: 'consent'; isStarting?: boolean }
  | { at: 'declined'; later: Later; outcome: Outcome }
  | { at: 'session'; later: Later; run: Run; snapshot: Snapshot };

interface VisitState {
  phase: Phase;
  entry: EntryView | null;
  messages: Messages;
  isOffline: boolean;
}

const tickets = shelf('sessions');
const parcels = shelf('outbox');
const loadLater = () => import('./after-consent');

/** One page load, from the link to a running session. */
export class Visit {
  readonly store = createStore<VisitState>(() => ({
    phase: { at: 'loading' },
    entry: null,
    messages: en,
    isOffline: false,
  }));
  recruit: Recruit = recruitOf(new URL(location.href));
  readonly #writer = randomHex(16);
  #entry: Entry | undefined;
  #secure: (() => Promise<unknown>) | undefined;

  constructor(readonly slug: string) {}

  /** Each study and person has a ticket of their own, so that nobody is handed another's session. */
  get #ticketKey() {
    return `${this.slug}/${this.recruit.source}/${this.recruit.id ?? ''}`;
  }

  open(early: Promise<Arrival>) {
    this.#guarded(async () => {
      const { entry, messages } = await early.catch(async () => {
        // With no study to name a language, the browser's is the best guess.
        this.store.setState({ messages: await loadMessages(navigator.language).catch(() => en) });
        return this.#patiently(() => fetchArrival(this.slug));
      });
      this.#entry = entry;
      this.store.setState({ entry: entry.view, messages });
      await this.#receive();
    });
  }

  /** Once the first screen is up: fetches the rest, and sends what other sessions left unsent. */
  prepare() {
    const isOthers = (token: string) => token !== tab.read().ticket?.token;
    loadLater()
      .then(({ sendLeftovers }) => persistently(() => sendLeftovers(call, parcels, isOthers)))
      .catch(() => {});
  }

  identify(source: Service, id: string) {
    this.recruit = { ...this.recruit, source, id };
    history.replaceState(history.state, '', linkOf(document.baseURI, this.slug, this.recruit));
    this.#guarded(() => this.#receive());
  }

  /** Consent again, for someone whose link can prove that a session is theirs. */
  offerConsent() {
    this.#show({ at: 'consent' });
  }

  agree() {
    this.#show({ at: 'consent', isStarting: true });
    this.#guarded(async () => {
      const later = await loadLater();
      // Another tab may have started while this one showed the consent page.
      const earlier = this.recruit.source === 'lab' ? null : tickets.read<Ticket>(this.#ticketKey);
      if (earlier && (await this.#resume(earlier))) return;
      // Kept before the call, so that a lost reply or a reload finds the same session.
      const ticket = { token: randomHex(32), began: Date.now() };
      this.#keep(ticket);
      const args = { slug: this.slug, token: ticket.token, writer: this.#writer, recruit: this.recruit };
      const start = await this.#patiently(() => call('start_session', args));
      if (!('snapshot' in start)) return this.#show({ at: 'notice', kind: start.result });
      const began = ticket.began - (start.snapshot.events.at(-1)?.t ?? 0);
      this.#keep({ ...ticket, began });
      await this.#enter(later, start.snapshot, { ...ticket, began });
    });
  }

  decline() {
    this.#guarded(async () => {
      const later = await loadLater();
      const end = (exit: Pick<Outcome, 'code' | 'redirect'>) =>
        this.#show({ at: 'declined', later, outcome: { ...exit, ending: 'declined', debrief: null } });
      this.#show({ at: 'loading' });
      end(await this.#patiently(() => this.#count('declined')));
    });
  }

  /** On a shared computer, the person who started says that it is still them. */
  carryOn() {
    const ticket = tickets.read<Ticket>(this.#ticketKey);
    if (ticket) tab.write({ ticket });
    this.#guarded(() => this.#receive());
  }

  /** Forgets who was here. Their unsent events stay on the shelf until the server has them. */
  async nextPerson() {
    // Where storage is refused there is no shelf, and the hand-over has to wait for the server.
    const waiting = setTimeout(() => this.#show({ at: 'notice', kind: 'unreachable' }), 1_000);
    await this.#secure?.();
    clearTimeout(waiting);
    if (!this.recruit.id) tickets.write(this.#ticketKey, null);
    history.replaceState(null, '', linkOf(document.baseURI, this.slug, { source: 'lab' }));
    location.reload();
  }

  async #receive(): Promise<void> {
    const { source, id, submission } = this.recruit;
    const token = resumeTokenOf(new URL(location.href));
    if (token) {
      if (!(await this.#resume({ token }))) this.#show({ at: 'notice', kind: 'unknown-link' });
      return;
    }
    const ticket = tab.read().ticket ?? tickets.read<Ticket>(this.#ticketKey);
    if (ticket && source === 'lab' && !id && !tab.read().ticket) {
      return this.#show({ at: 'notice', kind: 'lab-occupied' });
    }
    if (ticket && (await this.#resume(ticket))) return;

    const { availability, sources } = this.#entry as Entry;
    if (!tab.read().isCounted)
      this.#count(availability === 'open' ? 'arrived' : 'turned_away').catch(() => {});
    tab.write({ isCounted: true });
    if (availability !== 'open') {
      return this.#show({ at: 'notice', kind: availability, canResume: Boolean(id && submission) });
    }
    const isAccepted = sources.includes(source);
    if (isAccepted && (id || source === 'open' || source === 'lab')) return this.#show({ at: 'consent' });
    // A bare link to a study that takes no open link has lost its parameters on the way.
    const services = sources.filter(isService).filter((service) => source === 'open' || service === source);
    this.#show(services.length > 0 ? { at: 'identify', services } : { at: 'notice', kind: 'unknown-link' });
  }

  /** False when the server knows no such session. */
  async #resume(ticket: Ticket): Promise<boolean> {
    const { token } = ticket;
    const later = await loadLater();
    try {
      const snapshot = await this.#patiently(async () => {
        // First, while the epoch that wrote them still stands.
        await later.sendLeftovers(call, parcels, (owner) => owner === token);
        return call('resume_session', { token, writer: this.#writer });
      });
      tab.write({ ticket });
      await this.#enter(later, snapshot, ticket);
      return true;
    } catch (error) {
      if (reasonOf(error) === 'unknown-session') return false;
      throw error;
    }
  }

  async #enter(later: Later, snapshot: Snapshot, ticket: Ticket) {
    // A session stays on the version that it began with, and so in that version's language.
    this.store.setState({ entry: snapshot.entry, messages: await loadMessages(snapshot.entry.language) });
    const { run, secure } = later.startLiveRun(snapshot, ticket, parcels, {
      onReachable: (isReachable) => this.store.setState({ isOffline: !isReachable }),
      onStopped: (kind) => this.#show({ at: 'notice', kind }),
    });
    this.#secure = secure;
    // Once someone is done with a shared computer, only their own tab still shows their ending.
    run.store.subscribe(({ outcome }, before) => {
      const isShared = this.recruit.source === 'lab' && !this.recruit.id;
      if (isShared && outcome && !before.outcome) tickets.write(this.#ticketKey, null);
    });
    this.#show({ at: 'session', later, run, snapshot });
  }

  #keep(ticket: Ticket) {
    tab.write({ ticket });
    tickets.write(this.#ticketKey, ticket);
  }

  #count(stage: 'arrived' | 'turned_away' | 'declined') {
    return call('count_visit', { slug: this.slug, source: this.recruit.source, stage });
  }

  #patiently<Result>(attempt: () => Promise<Result>) {
    return persistently(attempt, (isReachable) => {
      if (!isReachable) this.#show({ at: 'notice', kind: 'unreachable' });
    });
  }

  #guarded(work: () => Promise<void>) {
    work().catch((error) => {
      const reason = reasonOf(error);
      const { source } = this.recruit;
      const isBadId = reason === 'bad-id' || reason === 'missing-id';
      if (isBadId && isService(source)) return this.#show({ at: 'identify', services: [source] });
      if (reason === 'unknown-study') return this.#show({ at: 'notice', kind: 'unknown' });
      const isBadLink = isBadId || resumeTokenOf(new URL(location.href)) !== null;
      this.#show({ at: 'notice', kind: isBadLink && reason ? 'unknown-link' : 'broken' });
      reportError(error);
    });
  }

  #show(phase: Phase) {
    this.store.setState({ phase });
  }
}
