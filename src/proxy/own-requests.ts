import { randomUUID } from 'node:crypto';
import { isRecord } from '../core/is-record';
import { type Fields, frameOf } from './messages';

/** Requests that the proxy itself makes of one side. Their ids are unguessable, so the other side cannot collide with them. */
export class OwnRequests {
  readonly #prefix = `oversight-lab-${randomUUID()}-`;
  readonly #waiting = new Map<string, (result: Fields | undefined) => void>();
  #count = 0;

  constructor(private readonly write: (frame: string) => void) {}

  /** The result, or undefined after an error or once `signal` aborts. */
  send(method: string, params: Fields, signal: AbortSignal): Promise<Fields | undefined> {
    if (signal.aborted) return Promise.resolve(undefined);
    const id = `${this.#prefix}${++this.#count}`;
    return new Promise((resolve) => {
      const settle = (result: Fields | undefined) => {
        this.#waiting.delete(id);
        signal.removeEventListener('abort', withdraw);
        resolve(result);
      };
      const withdraw = () => {
        settle(undefined);
        this.write(frameOf({ method: 'notifications/cancelled', params: { requestId: id } }));
      };
      this.#waiting.set(id, settle);
      signal.addEventListener('abort', withdraw);
      this.write(frameOf({ id, method, params }));
    });
  }

  /** True when the response is to one of these requests, even a late one, and so must go no further. */
  take({ id, result, error }: Fields): boolean {
    if (typeof id !== 'string' || !id.startsWith(this.#prefix)) return false;
    this.#waiting.get(id)?.(isRecord(result) && !error ? result : undefined);
    return true;
  }
}
