import { randomBytes } from 'node:crypto';
import { InputError } from '../../core/input-error';
import { isSupabase } from '../database/migrate';
import type { Sql } from '../database/types';
import { hashPassword } from './accounts';

/** Gives an account a random password and signs it out everywhere. It works on Supabase Auth's tables too. */
export async function resetPassword(sql: Sql, email: string): Promise<string> {
  const password = randomBytes(15).toString('base64url');
  const changed = await sql.query(
    `with changed as (update auth.users set encrypted_password = $2 where email = $1 returning id),
       ended as (delete from auth.sessions where user_id in (select id from changed))
     select from changed`,
    [email.trim().toLowerCase(), await hashPassword(password)],
  );
  if (changed.length === 0) {
    throw new InputError(`There is no account for ${email}. To let someone new in, use \`invite\`.`);
  }
  // Whoever forgot a password has probably run into the limit on attempts.
  if (!(await isSupabase(sql))) await sql.exec('delete from gateway.attempts');
  return password;
}
