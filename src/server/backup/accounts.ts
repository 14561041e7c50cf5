import { isSupabase } from '../database/migrate';
import type { Sql } from '../database/types';

// Supabase Auth cannot read a user whose token columns are null, and expects an identity for each.
const COMPLETE_FOR_SUPABASE = `
  with completed as (
    update auth.users set instance_id = '00000000-0000-0000-0000-000000000000',
      aud = 'authenticated', role = 'authenticated', email_confirmed_at = now(), updated_at = now(),
      raw_app_meta_data = '{"provider": "email", "providers": ["email"]}', raw_user_meta_data = '{}',
      confirmation_token = '', recovery_token = '', email_change_token_new = '', email_change = ''
    where id = any ($1) returning id, email
  )
  insert into auth.identities (id, provider_id, user_id, identity_data, provider, created_at, updated_at)
  select gen_random_uuid(), id::text, id, jsonb_build_object('sub', id, 'email', email, 'email_verified', true),
    'email', now(), now()
  from completed`;

/**
 * An account that is here already keeps its present password. One with the same address and another ID
 * gives way, since the backup's roles name the backup's IDs.
 */
export async function restoreAccounts(sql: Sql, select: string, rows: Buffer) {
  await sql.query(
    `delete from auth.users using (${select}) as given (id, email)
     where users.email = given.email and users.id <> given.id`,
    [rows],
  );
  const added = await sql.query<{ id: string }>(
    `insert into auth.users (id, email, encrypted_password, created_at) ${select}
     on conflict (id) do nothing returning id`,
    [rows],
  );
  if (await isSupabase(sql)) await sql.query(COMPLETE_FOR_SUPABASE, [added.map(({ id }) => id)]);
}
