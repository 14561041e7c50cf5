import type { Recruit } from '../../api/participant-contract';
import { tab, tickets } from './memory';

/** The tokens that this browser holds for one study, as seen from one link. */
export class Keyring {
  readonly #study: string;
  readonly #key: string;
  readonly #recruit: Recruit;

  constructor(slug: string, recruit: Recruit) {
    this.#study = `${slug}/`;
    this.#key = `${slug}/${recruit.source}/${recruit.id ?? ''}`;
    this.#recruit = recruit;
  }

  get #isLab() {
    return this.#recruit.source === 'lab';
  }

  /** The token of the session that this link began. A lab link with no ID means whoever is at the computer. */
  get own(): string | undefined {
    const key = this.#isLab && !this.#recruit.id ? tickets.keys(this.#key)[0] : this.#key;
    return (tab.read().ticket ?? (key && !this.#recruit.test ? tickets.read(key) : null))?.token;
  }

  /** The tokens of sessions begun by other links. Lab sessions are left out, since the next user is someone else. */
  get others(): string[] {
    if (this.#recruit.test) return [];
    return tickets
      .keys(this.#study)
      .filter((key) => key !== this.#key && !key.startsWith(`${this.#study}lab/`))
      .flatMap((key) => tickets.read(key)?.token ?? []);
  }

  /** A test lasts only as long as its tab. */
  keep(token: string) {
    if (!this.#recruit.test) tickets.write(this.#key, { token });
    // On a shared computer, Back would lead the next person to whatever a tab's history holds.
    if (!this.#isLab || tickets.isAtRisk) tab.write({ ticket: { token } });
  }

  /** For a session that was opened by a resume link. */
  adopt(token: string, participantId: string) {
    tickets.write(`${this.#study}resumed/${participantId}`, { token });
  }

  /** Forgets this link's session. */
  drop() {
    if (!this.#recruit.test) tickets.remove(this.#key);
    tab.write({ ticket: undefined });
  }

  /** Forgets everyone who has used this computer for the study, but the holder of this token. */
  handOver(token?: string) {
    for (const key of tickets.keys(this.#study)) if (tickets.read(key)?.token !== token) tickets.remove(key);
    if (tab.read().ticket?.token !== token) tab.write({ ticket: undefined });
  }
}
