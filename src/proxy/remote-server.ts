import { PassThrough, Writable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import {
  type JSONRPCMessage,
  SdkHttpError,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';
import { isRecord } from '../core/is-record';
import { isTool } from '../mapper/labels';
import { unmarkNumbers, withNumbersMarked } from './long-numbers';
import { ERROR, errorOf, type Fields, frameOf, isId, isStateless } from './messages';
import type { ServerConnection } from './server-connection';

const GRACE_MS = 800;

/** A server over Streamable HTTP, behind the same two streams as a process. */
export async function connectRemote(url: URL, headers: Headers): Promise<ServerConnection> {
  const stdout = new PassThrough();
  const open = new Map<unknown, { method: unknown; stream?: AbortController }>();
  const schemas = new Map<unknown, unknown>();
  // The transport writes a message out anew, which would round a number too long for JavaScript.
  const asWritten = new Map<unknown, string>();
  const transport = new StreamableHTTPClientTransport(url, {
    requestInit: { headers },
    fetch: (address, request) =>
      fetch(address, { ...request, body: asWritten.get(request?.body) ?? request?.body }).then(
        withNumbersMarked,
      ),
  });
  let exit: (code: number) => void;
  const exited = new Promise<number>((resolve) => {
    exit = resolve;
  });
  let onAnswer = () => {};

  const receive = (message: Fields) => {
    const frame = unmarkNumbers(frameOf(message));
    const { id, result }: Fields = JSON.parse(frame);
    const request = 'method' in message ? undefined : open.get(id);
    if (request?.method === 'initialize' && isRecord(result))
      transport.setProtocolVersion(String(result.protocolVersion));
    if (request?.method === 'tools/list' && isRecord(result) && Array.isArray(result.tools))
      for (const tool of result.tools.filter(isTool)) schemas.set(tool.name, tool.inputSchema);
    stdout.write(frame);
    if (request && open.delete(id)) onAnswer();
  };
  transport.onmessage = receive;
  await transport.start();

  async function post(line: string, message: Fields) {
    const { id, method } = message;
    const params = isRecord(message.params) ? message.params : {};
    const fail = (why: string) => open.has(id) && method && receive({ id, ...errorOf(ERROR.internal, why) });
    if (method === 'notifications/cancelled') {
      const stream = open.get(params.requestId)?.stream;
      open.delete(params.requestId);
      // In the stateless revision, closing a request's stream is how it is cancelled.
      if (stream) return stream.abort();
    }
    const body = JSON.stringify(message);
    asWritten.set(body, line);
    try {
      await transport.send(message as JSONRPCMessage, {
        requestSignal: method ? open.get(id)?.stream?.signal : undefined,
        headers:
          method === 'tools/call' && isStateless(params)
            ? Object.fromEntries(mirrored(schemas.get(params.name), params.arguments))
            : undefined,
        onRequestStreamEnd: () => fail('the server closed the connection before it answered'),
      });
    } catch (error) {
      // A server's own error text can quote a header, so only the kind of failure is kept.
      const status = error instanceof SdkHttpError ? error.status : undefined;
      fail(
        status
          ? `the server at ${url.host} answered with HTTP status ${status}`
          : `the server at ${url.host} gave no valid answer`,
      );
      // The server has forgotten the session, and only the client can begin another.
      if (status === 404 && transport.sessionId) exit(1);
    } finally {
      asWritten.delete(body);
    }
  }

  let handshake: Promise<unknown> = Promise.resolve();
  const stdin = new Writable({
    write(frame: Buffer, _, done) {
      const line = frame.toString();
      const message: Fields = JSON.parse(line);
      const { id, method, params } = message;
      if (method && isId(id))
        open.set(id, { method, stream: isStateless(params) ? new AbortController() : undefined });
      // Requests overtake each other on the way, and none may overtake the handshake.
      const posted = handshake.then(() => post(line, message));
      if (method === 'initialize' || method === 'notifications/initialized') handshake = posted;
      done();
    },
  });

  return {
    stdin,
    stdout,
    exited,
    async stop(patienceMs = 0) {
      const answered = new Promise<void>((resolve) => {
        onAnswer = () => open.size === 0 && resolve();
      });
      if (open.size > 0) await Promise.race([answered, delay(patienceMs)]);
      await Promise.race([transport.terminateSession().catch(() => {}), delay(GRACE_MS, 0, { ref: false })]);
      await transport.close();
      exit(0);
    },
  };
}

/** The stateless revision has a client repeat, as headers, the arguments that a tool's schema marks. */
function mirrored(schema: unknown, value: unknown): Array<[string, string]> {
  if (!isRecord(schema) || value === undefined || value === null) return [];
  if (isRecord(value) && isRecord(schema.properties))
    return Object.entries(schema.properties).flatMap(([name, inner]) => mirrored(inner, value[name]));
  if (typeof schema['x-mcp-header'] !== 'string') return [];
  const text = String(value);
  const isPlain = /^[!-~]([ -~]*[!-~])?$/.test(text) && !text.startsWith('=?base64?');
  return [
    [
      `Mcp-Param-${schema['x-mcp-header']}`,
      isPlain ? text : `=?base64?${Buffer.from(text).toString('base64')}?=`,
    ],
  ];
}
