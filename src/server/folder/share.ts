import { once } from 'node:events';
import { type RequestListener, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { InputError } from '../../core/input-error';
import type { Call, SharedDatabase, SqlError } from '../database/types';
import { sameSecret } from '../same-secret';

// Commands reach a running server's database through this. The key is in the data folder, so it gives
// nobody more than the files there do.

type Message = { query: string; params?: unknown[] } | { exec: string } | { call: Call };
type Reply<Result> = { result: Result; error?: SqlError };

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
      response.end(JSON.stringify({ result: await perform(database, (await json(incoming)) as Message) }));
    } catch (error) {
      const { message, code, severity, detail, hint } = error as SqlError;
      response.end(JSON.stringify({ error: { message, code, severity, detail, hint } }));
    }
  };

export function sharedDatabase({ port, key }: { port: number; key: string }): SharedDatabase {
  async function send<Result>(message: Message) {
    const sent = request({ host: '127.0.0.1', port, method: 'POST', headers: { authorization: key } });
    const { result, error } = await once(sent.end(JSON.stringify(message)), 'response')
      .then(([response]) => json(response) as Promise<Reply<Result>>)
      .catch(() => {
        throw new InputError('The server on this data folder stopped answering. Try again.');
      });
    if (error) throw Object.assign(new Error(), error);
    return result;
  }
  const database: SharedDatabase = {
    query: (query, params) => send({ query, params }),
    exec: (exec) => send({ exec }),
    call: (call) => send({ call }),
    connection: (work) => work(database),
  };
  return database;
}
