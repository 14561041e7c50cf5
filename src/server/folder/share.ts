import { once } from 'node:events';
import { type IncomingMessage, type RequestListener, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { InputError } from '../../core/input-error';
import { cursorsFor } from '../database/snapshot';
import type { SharedDatabase, SqlCall, SqlError } from '../database/types';
import { sameSecret } from '../same-secret';

// Commands reach a running server's database through this. The key is in the data folder, so it gives
// nobody more than the files there do.

type Message = { query: string; params?: unknown[] } | { exec: string } | { call: SqlCall };
/** A request that is never answered. Its SQL runs when the command hangs up, however that came about. */
type Lease = { onHangUp: string };
type Reply<Result> = { result: Result; error?: SqlError };

/** A result that is text may be megabytes of JSON, so it is sent as it is and not inside a `Reply`. */
const BARE = 'text/plain';

function perform(database: SharedDatabase, message: Message) {
  if ('call' in message) return database.call(message.call);
  return 'exec' in message ? database.exec(message.exec) : database.query(message.query, message.params);
}

export const shareListener =
  (key: string, shared: () => SharedDatabase | undefined): RequestListener =>
  async (incoming, response) => {
    const database = shared();
    if (!database || !sameSecret(incoming.headers.authorization ?? '', key)) {
      response.writeHead(403).end();
      return;
    }
    try {
      const message = (await json(incoming)) as Message | Lease;
      if ('onHangUp' in message) {
        // It fails if there is nothing to clean up.
        response.on('close', () => database.exec(message.onHangUp).catch(() => {})).flushHeaders();
        return;
      }
      const result = await perform(database, message);
      if (typeof result === 'string') response.setHeader('content-type', BARE).end(result);
      else response.end(JSON.stringify({ result }));
    } catch (error) {
      const { message, code, severity, detail, hint } = error as SqlError;
      response.end(JSON.stringify({ error: { message, code, severity, detail, hint } }));
    }
  };

export function sharedDatabase({ port, key }: { port: number; key: string }): SharedDatabase {
  const lost = (): never => {
    throw new InputError('The server on this data folder stopped answering. Try again.');
  };
  async function post(message: Message | Lease): Promise<IncomingMessage> {
    const sent = request({ host: '127.0.0.1', port, method: 'POST', headers: { authorization: key } });
    return (await once(sent.end(JSON.stringify(message)), 'response').catch(lost))[0];
  }
  async function send<Result>(message: Message) {
    const reply = await post(message);
    if (reply.headers['content-type'] === BARE)
      return Buffer.concat(await reply.toArray().catch(lost)).toString() as Result;
    const { result, error } = (await json(reply).catch(lost)) as Reply<Result>;
    if (error) throw error.severity ? Object.assign(new Error(), error) : new InputError(error.message);
    return result;
  }
  const database: SharedDatabase = {
    query: (query, params) => send({ query, params }),
    exec: (exec) => send({ exec }),
    call: (call) => send({ call }),
    // A transaction would hold up everyone else on the server's one connection.
    async snapshot(selects, read) {
      const cursors = cursorsFor(selects, 'with hold');
      const lease = (await post({ onHangUp: cursors.closing })).on('error', () => {});
      try {
        return await read(await cursors.open(database));
      } finally {
        lease.destroy();
      }
    },
  };
  return database;
}
