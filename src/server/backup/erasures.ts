import type { Sql } from '../database/types';
import { API_SCHEMA } from './catalogue';

// The ledger outlives a restore. Otherwise restoring an old backup, which lacks someone's tombstone, and then
// a newer one would bring that person back.

const LEDGER = `
  create schema if not exists lab_restores;
  create table if not exists lab_restores.erasures (erasure jsonb primary key)`;

export const rememberErasures = (sql: Sql) =>
  sql.exec(`${LEDGER};
    with recursive pages (page) as (
      select ${API_SCHEMA}.list_erasures()::jsonb
      union all
      select ${API_SCHEMA}.list_erasures((page ->> 'next')::bigint)::jsonb from pages
      where page ->> 'next' is not null
    )
    insert into lab_restores.erasures select jsonb_array_elements(page -> 'rows') from pages
    on conflict do nothing`);

/** Returns how many sessions an erasure applied to. */
export async function eraseAgain(sql: Sql): Promise<number> {
  await sql.exec(LEDGER);
  const [result] = await sql.query<{ applied: number }>(`
    select (${API_SCHEMA}.apply_erasures(coalesce(json_agg(erasure), '[]')) ->> 'applied')::integer as applied
    from lab_restores.erasures`);
  return result?.applied ?? 0;
}
