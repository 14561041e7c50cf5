import { type PGlite, protocol, type Transaction, types } from '@electric-sql/pglite';
import { BECOME_CALLER, callerParams, nameOf } from './caller';
import { groupCommit } from './group-commit';
import { snapshotIn } from './snapshot';
import type { Database, Sql, SqlCall } from './types';

const { serialize } = protocol;

const BECOME_CALLER_UNFLUSHED = `${BECOME_CALLER}, set_config('synchronous_commit', 'off', true)`;
// PostgreSQL has no plain "flush the log", but it can write an empty message and flush up to that.
const FLUSH = `select pg_logical_emit_message(false, '', '', true)::text
  where pg_current_wal_insert_lsn() > pg_current_wal_flush_lsn()`;

// Text may come as its bytes, as it may with `pg`. PGlite's protocol sends those as they are, though its types do not say so.
const serializers = {
  [types.TEXT]: (text: unknown) =>
    (Buffer.isBuffer(text) ? text : types.serializers[types.TEXT]?.(text)) as string,
};

const sqlOn = (client: PGlite | Transaction): Sql => ({
  query: async <Row>(text: string, params?: unknown[]) =>
    (await client.query<Row>(text, params, { serializers })).rows,
  exec: async (text) => void (await client.exec(text)),
});

export function embeddedDatabase(pglite: PGlite): Database {
  const prepared = new Set<string>();
  const send = (...messages: Uint8Array[]) =>
    pglite.execProtocolStream(Buffer.concat([...messages, serialize.sync()]), { syncToFs: false });

  /** Statements sent before one Sync are one transaction. This is several times cheaper than `query`. */
  async function pipeline(...statements: Array<[text: string, values: string[]]>) {
    for (const [text] of statements) {
      if (prepared.has(text)) continue;
      await send(serialize.parse({ name: nameOf(text), text }));
      prepared.add(text);
    }
    const replies = await send(
      ...statements.flatMap(([text, values]) => [
        serialize.bind({ statement: nameOf(text), values }),
        serialize.execute(),
      ]),
    );
    const row = replies.findLast(({ name }) => name === 'dataRow') as { fields?: Array<string | null> };
    return row?.fields?.[0] ?? null;
  }

  const transaction: Database['transaction'] = (work) => pglite.transaction((client) => work(sqlOn(client)));
  return {
    ...sqlOn(pglite),
    call: groupCommit({
      exclusively: (work) => pglite._runExclusiveTransaction(work),
      run: (call: SqlCall) =>
        pipeline([BECOME_CALLER_UNFLUSHED, callerParams(call)], [call.statement, [call.body]]),
      flush: () => pipeline([FLUSH, []]),
    }),
    transaction,
    snapshot: snapshotIn(transaction),
    close: () => pglite.close(),
  };
}
