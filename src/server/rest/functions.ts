import type { Claims, SharedDatabase } from '../database/types';
import { RestError } from './errors';

interface Signature {
  name: string;
  /** `identifier` is the name, quoted where SQL needs that. */
  parameters: Array<{ name: string; identifier: string; type: string }>;
  identifier: string;
  required: number;
  returns: 'nothing' | 'set' | 'value';
  read_only: boolean;
}

const SIGNATURES = `
  select proname::text as name, quote_ident(proname) as identifier,
    pronargs - pronargdefaults as required, provolatile <> 'v' as read_only,
    case when proretset then 'set' when prorettype = 'void'::regtype then 'nothing' else 'value' end as returns,
    (select coalesce(json_agg(json_build_object(
        'name', name, 'identifier', quote_ident(name), 'type', format_type(type, null)) order by place), '[]')
      from unnest(coalesce(proallargtypes, proargtypes::oid[]), proargnames, proargmodes)
        with ordinality as parameter (type, name, mode, place)
      where coalesce(mode, 'i') in ('i', 'b')) as parameters
  from pg_proc
  where pronamespace = 'public'::regnamespace and prokind = 'f' and prorettype <> 'trigger'::regtype`;

/** Hosted Supabase's cap, kept here so that a read which forgets to page fails everywhere alike. */
const MAX_ROWS = 1000;
const MAX_DEPTH = 64;

const accepts = ({ parameters, required }: Signature, keys: string[]) =>
  keys.every((key) => parameters.some(({ name }) => name === key)) &&
  parameters.slice(0, required).every(({ name }) => keys.includes(name));

/** Built from the catalogue alone: the request's own text reaches the database only as the parameter. */
function statementOf({ identifier, parameters, returns }: Signature, keys: string[]) {
  const given = parameters.filter(({ name }) => keys.includes(name));
  const call = `public.${identifier}(${given.map((p) => `${p.identifier} := args.${p.identifier}`)})`;
  const args =
    given.length > 0
      ? `json_to_record($1) as args (${given.map((p) => `${p.identifier} ${p.type}`)})`
      : 'cast($1 as text)';
  if (returns === 'nothing') return `select nullif(${call}::text, '') from ${args}`;
  if (returns === 'value') return `select coalesce(to_json(${call})::text, 'null') from ${args}`;
  return `select coalesce(json_agg(item), '[]')::text
    from (select ${call} as item from ${args} limit ${MAX_ROWS}) as items`;
}

function nestsWithin(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => nestsWithin(inner, depth - 1));
}

function keysOf(body: string): string[] {
  let args: unknown;
  try {
    args = JSON.parse(body);
  } catch {
    throw new RestError(400, 'PGRST102', 'The request body is not valid JSON.');
  }
  if (typeof args !== 'object' || args === null || Array.isArray(args)) {
    throw new RestError(400, 'PGRST102', 'The request body must be a JSON object of named arguments.');
  }
  // PostgreSQL parses JSON recursively, and PGlite's stack overflows before PostgreSQL's own check.
  if (!nestsWithin(args, MAX_DEPTH)) {
    throw new RestError(400, 'PGRST102', `The request body nests deeper than ${MAX_DEPTH} levels.`);
  }
  return Object.keys(args);
}

/** Takes named arguments as JSON text, and gives the result as JSON text, or null if there is none. */
export type CallFunction = (name: string, body: string, claims: Claims) => Promise<string | null>;

export async function functionsOf(database: SharedDatabase): Promise<CallFunction> {
  const signatures = await database.query<Signature>(SIGNATURES);
  return async (name, body, claims) => {
    const keys = keysOf(body);
    const signature = signatures.find((candidate) => candidate.name === name && accepts(candidate, keys));
    if (!signature) {
      const wanted = `public.${name}(${keys.sort().join(', ')})`.slice(0, 300);
      throw new RestError(404, 'PGRST202', `Could not find the function ${wanted} in the schema cache`);
    }
    return database.call({
      // A plan that inlined a function for one role must not be reused for another.
      statement: `${statementOf(signature, keys)} -- ${claims.role}`,
      body,
      claims,
      readOnly: signature.read_only,
    });
  };
}
