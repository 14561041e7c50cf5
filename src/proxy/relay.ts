import { isRecord } from '../core/is-record';
import type { Catalogue } from './catalogue';
import type { Exchange } from './exchange';
import { itemsOf } from './json-members';
import { PROXY_LIMITS } from './limits';
import {
  ERROR,
  errorOf,
  type Failure,
  type Fields,
  frameOf,
  isId,
  type Line,
  type Message,
  readFrame,
  responseTo,
} from './messages';
import { type Head, Outline, parseOrNothing } from './outline';
import type { OwnRequests } from './own-requests';

export interface Side {
  write(frame: Line): void;
  requests: OwnRequests;
}

interface Listeners {
  catalogue: Catalogue;
  onCall(exchange: Exchange): Promise<void>;
  onHandshake(capabilities: unknown): void;
  onResult(result: Fields): void;
}

/** Takes the response to a message of the client's, or nothing if none is due. Called once for each message. */
type Answer = (line?: Line) => void;

interface OpenRequest {
  /** As the client wrote it. */
  id: string;
  answer: Answer;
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
    this.#take(bytes);
  }

  fromServer(bytes: Buffer) {
    const parsed = parseOrNothing(bytes);
    if (Array.isArray(parsed) && parsed.some(isRecord)) {
      // The server never received a batch, so each message in its batch is routed by itself.
      for (const item of itemsOf(bytes.toString()))
        if (item.startsWith('{')) this.fromServer(Buffer.from(`${item}\n`));
      return;
    }
    if (!isRecord(parsed)) return this.client.write(bytes);
    const { id, method, result } = parsed;
    if (method === 'notifications/tools/list_changed') this.listeners.catalogue.changed();
    if (isRecord(result)) this.listeners.onResult(result);
    if (method === undefined && this.server.requests.take(parsed)) return;
    const request = method === undefined ? this.#open.get(id) : undefined;
    if (!request || request.held) return this.client.write(bytes);
    this.#open.delete(id);
    request.answer(bytes);
    if (isRecord(result)) request.onResult?.(result);
  }

  /** Tells whoever waits on a line that goes no further: the client for a request, and the server for a response. */
  droppedFromClient(heads: Head[], failure: Failure, answer = this.#answerAlone) {
    const ids = (wanted: boolean) =>
      heads.flatMap(({ id, isResponse }) => (isResponse === wanted && isId(id) ? id : []));
    for (const id of ids(true)) this.#respondToServer({ id, ...failure }, frameOf({ id, ...failure }));
    const responses = ids(false).map((id) => frameOf({ id, ...failure }).trim());
    // With no id to give, MCP leaves the field out. The official SDK rejects the null that JSON-RPC would put there.
    answer(responses.length > 1 ? `[${responses.join(',')}]\n` : frameOf({ id: ids(false)[0], ...failure }));
  }

  droppedFromServer(heads: Head[], failure: Failure) {
    console.error(failure.error.message);
    for (const { id, isResponse } of heads.filter(({ id }) => isId(id))) {
      if (isResponse) this.fromServer(Buffer.from(frameOf({ id, ...failure })));
      else this.server.write(frameOf({ id, ...failure }));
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
    for (const { id, held, answer } of this.#open.values()) {
      held?.abort();
      answer(responseTo(id, errorOf(ERROR.internal, why)));
    }
    this.#open.clear();
  }

  #answerAlone: Answer = (line) => line && this.client.write(line);

  #take(bytes: Buffer, inBatch?: Answer) {
    const answer = inBatch ?? this.#answerAlone;
    const frame = readFrame(bytes, inBatch !== undefined);
    if (!frame) return;
    if ('batch' in frame) return this.#takeBatch(frame.batch);
    if ('refusal' in frame)
      return this.droppedFromClient(new Outline().push(bytes).heads(), frame.refusal, answer);
    const { message } = frame;
    if (message.method === undefined) this.#respondToServer(message.fields, message.line);
    else if (isId(message.fields.id)) return this.#request(message, answer);
    else if (message.method !== 'notifications/cancelled' || !this.#cancel(message.params.requestId))
      this.server.write(message.line);
    answer();
  }

  /** The server gets a batch's messages one by one, so that each can be held. The client gets one list back. */
  #takeBatch(messages: string[]) {
    const responses: string[] = [];
    let owed = messages.length;
    const answer: Answer = (line) => {
      if (line) responses.push(line.toString().trim());
      if (--owed === 0 && responses.length > 0) this.client.write(`[${responses.join(',')}]\n`);
    };
    for (const message of messages) this.#take(Buffer.from(`${message}\n`), answer);
  }

  #respondToServer(fields: Fields, line: Line) {
    if (!this.client.requests.take(fields)) this.server.write(line);
  }

  #request(message: Message, answer: Answer) {
    const { method, params, fields, written } = message;
    const request: OpenRequest = { id: written.get('id') as string, answer };
    const refuse = (why: string) => answer(responseTo(request.id, errorOf(ERROR.request, why)));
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
        request.answer(responseTo(request.id, outcome));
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
    const { held, answer } = this.#open.get(id) ?? {};
    this.#open.delete(id);
    held?.abort();
    answer?.();
    return held !== undefined;
  }
}
