import type { Sql } from '../database/types';
import { SESSION_IDLE_DAYS } from './accounts';

/** Anyone can sign up, so an account that never got a role, and that no other row names, goes after this. */
const UNUSED_ACCOUNT_DAYS = 7;

export async function pruneAuth(sql: Sql) {
  const references = await sql.query<{ unused: string }>(`
    select format('not exists (select from %s where %I = users.id)', conrelid::regclass, attname) as unused
    from pg_constraint join pg_attribute on attrelid = conrelid and attnum = conkey[1]
    where confrelid = 'auth.users'::regclass and conrelid <> 'auth.sessions'::regclass`);
  const isOld = `coalesce(last_sign_in_at, created_at) < now() - interval '${UNUSED_ACCOUNT_DAYS} days'`;
  await sql.exec(`
    delete from gateway.attempts where expires_at < now();
    delete from auth.sessions where refreshed_at < now() - interval '${SESSION_IDLE_DAYS} days';
    delete from auth.users where ${[isOld, ...references.map(({ unused }) => unused)].join(' and ')}`);
}
