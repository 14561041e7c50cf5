import { isRecord } from '../core/is-record';
import type { Catalogue } from './catalogue';
import type { Exchange } from './exchange';
import { PROXY_LIMITS } from './limits';
import { ERROR, errorOf, type Fields, isId, type Message, readFrame, responseTo } from './messages';
import type { OwnRequests } from './own-requests';

export interface Side {
  write(frame: string | Buffer): void;
  requests: OwnRequests;
}

interface Listeners {
  catalogue: Catalogue;
  onCall(exchange: Exchange): Promise<void>;
  onHandshake(capabilities: unknown): void;
}

interface OpenRequest {
  /** As the client wrote it. */
  id: string;
  /** Present while the server has not seen the request. */
  held?: AbortController;
  onResult?(result: Fields): void;
}

/** Passes messages between client and server untouched, but hands every tool call to `onCall` first. */
export class Relay {
  readonly #open = new Map<unknown, OpenRequest>();
  readonly #calls = new Set<Promise<void>>();

  constructor(
    private readonly client: Side,
    private readonly server: Side,
    private readonly listeners: Listeners,
  ) {}

  fromClient(bytes: Buffer) {
    const frame = readFrame(bytes);
    if ('refusal' in frame) return void (frame.refusal && this.client.write(frame.refusal));
    const { message } = frame;
    if (message.method === undefined) {
      if (!this.client.requests.take(message.fields)) this.server.write(message.line);
    } else if (isId(message.fields.id)) this.#request(message);
    else if (message.method !== 'notifications/cancelled' || !this.#cancel(message.params.requestId))
      this.server.write(message.line);
  }

  fromServer(bytes: Buffer) {
    const parsed = parseOrNothing(bytes);
    if (isRecord(parsed) && !('method' in parsed) && this.server.requests.take(parsed)) return;
    this.client.write(bytes);
    for (const { id, method, result } of [parsed].flat().filter(isRecord)) {
      if (method === 'notifications/tools/list_changed') this.listeners.catalogue.changed();
      const request = method === undefined ? this.#open.get(id) : undefined;
      if (!request || request.held) continue;
      this.#open.delete(id);
      if (isRecord(result)) request.onResult?.(result);
    }
  }

  get isBusy() {
    return this.#open.size > 0;
  }

  /** Resolves once every call so far has been forwarded or answered. */
  async settled() {
    await Promise.all(this.#calls);
  }

  /** Answers whatever is still open, so that no client waits on a server that has gone. */
  failAll(why: string) {
    for (const { id, held } of this.#open.values()) {
      held?.abort();
      this.client.write(responseTo(id, errorOf(ERROR.internal, why)));
    }
    this.#open.clear();
  }

  #request(message: Message) {
    const { method, params, fields, written } = message;
    const request: OpenRequest = { id: written.get('id') ?? 'null' };
    const refuse = (why: string) => this.client.write(responseTo(request.id, errorOf(ERROR.request, why)));
    if (this.#open.has(fields.id)) return refuse('this id belongs to a request that is still open');
    if (method === 'tools/call' && this.#calls.size >= PROXY_LIMITS.heldCalls) {
      return refuse(`${PROXY_LIMITS.heldCalls} calls are waiting already`);
    }
    this.#open.set(fields.id, request);
    if (method === 'tools/call') return this.#hold(message, request);
    if (method === 'initialize') this.listeners.onHandshake(params.capabilities);
    if (method === 'tools/list') request.onResult = this.listeners.catalogue.watch(params.cursor);
    this.server.write(message.line);
  }

  #hold(message: Message, request: OpenRequest) {
    const held = new AbortController();
    request.held = held;
    const isHeld = () => request.held !== undefined && !held.signal.aborted;
    const call = this.listeners.onCall({
      message,
      signal: held.signal,
      respond: (outcome) => {
        if (!isHeld()) return;
        request.held = undefined;
        this.#open.delete(message.fields.id);
        this.client.write(responseTo(request.id, outcome));
      },
      forward: (line, onResult) => {
        if (!isHeld()) return;
        Object.assign(request, { held: undefined, onResult });
        this.server.write(line);
      },
    });
    if (!request.held) return;
    this.#calls.add(call);
    void call.then(() => this.#calls.delete(call));
  }

  /** True when the server never saw the request. */
  #cancel(id: unknown): boolean {
    const held = this.#open.get(id)?.held;
    this.#open.delete(id);
    held?.abort();
    return held !== undefined;
  }
}

function parseOrNothing(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return undefined;
  }
}
