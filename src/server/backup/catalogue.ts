import type { Sql } from '../database/types';

/** The schemas that the migrations create. Only the first holds data. */
export const DATA_SCHEMA = 'lab';
export const API_SCHEMA = 'lab_api';

export interface Table {
  /** With its schema. This and the columns' names are quoted where SQL needs that. */
  name: string;
  columns: Array<{ name: string; type: string; sequence?: string | null }>;
}

/** The columns that this server and Supabase Auth have in common. Sign-ins do not move. */
export const ACCOUNTS: Table = {
  name: 'auth.users',
  columns: [
    { name: 'id', type: 'uuid' },
    { name: 'email', type: 'text' },
    { name: 'encrypted_password', type: 'text' },
    { name: 'created_at', type: 'timestamptz' },
  ],
};

// A transaction id (xid8) means nothing in another cluster, so such a column takes its default again.
const TABLES = `
  select format('%I.%I', nspname, relname) as name, class.oid::text as id,
    (select json_agg(json_build_object(
        'name', quote_ident(attname), 'type', format_type(atttypid, atttypmod),
        'sequence', pg_get_serial_sequence(attrelid::regclass::text, attname)) order by attnum)
      from pg_attribute
      where attrelid = class.oid and attnum > 0 and not attisdropped and attgenerated = ''
        and atttypid <> 'xid8'::regtype) as columns,
    to_json(array(
      select confrelid::text from pg_constraint
      where conrelid = class.oid and contype = 'f' and confrelid <> conrelid order by 1)) as parents
  from pg_class class join pg_namespace namespace on namespace.oid = relnamespace
  where nspname = $1 and relkind = 'r'
  order by relname`;

/** The data tables, each after those that it refers to. */
export async function dataTables(sql: Sql): Promise<Table[]> {
  const tables = await sql.query<Table & { id: string; parents: string[] }>(TABLES, [DATA_SCHEMA]);
  const ordered = new Set<Table>();
  const add = (table: (typeof tables)[number]) => {
    if (ordered.has(table)) return;
    tables.filter(({ id }) => table.parents.includes(id)).forEach(add);
    ordered.add(table);
  };
  tables.forEach(add);
  return [...ordered];
}
