import bcrypt from 'bcrypt';
import type { Sql } from '../database/types';
import { AuthError } from './errors';
import type { AccessClaims, Tokens } from './tokens';

// bcrypt at this cost is what Supabase Auth stores, so a password survives a move in either direction.
const COST = 10;
const PASSWORD = { minLength: 8, maxBytes: 72 };
export const SESSION_IDLE_DAYS = 30;

interface UserRow {
  id: string;
  email: string;
  encrypted_password: string | null;
  raw_user_meta_data: object | null;
  created_at: Date;
}

export function hashPassword(password: string) {
  if (password.length < PASSWORD.minLength) {
    throw new AuthError(
      422,
      'weak_password',
      `Password should be at least ${PASSWORD.minLength} characters.`,
    );
  }
  if (Buffer.byteLength(password) > PASSWORD.maxBytes) {
    throw new AuthError(
      422,
      'validation_failed',
      `Password cannot be longer than ${PASSWORD.maxBytes} bytes.`,
    );
  }
  return bcrypt.hash(password, COST);
}

const present = ({ id, email, raw_user_meta_data, created_at }: UserRow) => ({
  id,
  aud: 'authenticated',
  role: 'authenticated',
  email,
  app_metadata: { provider: 'email', providers: ['email'] },
  user_metadata: raw_user_meta_data ?? {},
  created_at,
});

export function accountsOf(sql: Sql, tokens: Tokens) {
  type SessionRow = UserRow & { session_id: string; generation: number };

  async function grant([row]: SessionRow[]) {
    if (!row)
      throw new AuthError(400, 'refresh_token_not_found', 'Invalid Refresh Token: Refresh Token Not Found');
    const { id: sub, email, session_id, generation } = row;
    const issued = await tokens.issue({ role: 'authenticated', sub, email, session_id }, generation);
    return { ...issued, user: present(row) };
  }

  /** Signs in only if the password is unchanged, because it could have been changed during the slow bcrypt check. */
  const openSession = async ({ id, encrypted_password }: UserRow) =>
    grant(
      await sql.query(
        `with session as (
           insert into auth.sessions (user_id)
           select id from auth.users where id = $1 and encrypted_password = $2 for no key update
           returning *)
         update auth.users set last_sign_in_at = now() from session where users.id = session.user_id
         returning users.*, session.id as session_id, generation`,
        [id, encrypted_password],
      ),
    );

  async function signedIn({ session_id }: AccessClaims) {
    const [row] = await sql.query<UserRow>(
      'select users.* from auth.users join auth.sessions on user_id = users.id where sessions.id = $1',
      [session_id],
    );
    if (!row) throw new AuthError(403, 'session_not_found', 'This session has ended. Sign in again.');
    return row;
  }

  async function signOut(claims: AccessClaims, scope: string) {
    // Check first, or an ended sign-in could still sign the others out.
    await signedIn(claims);
    await sql.query(
      `delete from auth.sessions
       where user_id = $1 and case $3 when 'local' then id = $2 when 'others' then id <> $2 else true end`,
      [claims.sub, claims.session_id, scope],
    );
  }

  return {
    user: (claims: AccessClaims) => signedIn(claims).then(present),
    signOut,

    async signUp(email: string, password: string, metadata: object) {
      const [created] = await sql.query<UserRow>(
        `insert into auth.users (email, encrypted_password, raw_user_meta_data) values ($1, $2, $3::text::jsonb)
         on conflict (email) do nothing returning *`,
        [email, await hashPassword(password), JSON.stringify(metadata)],
      );
      if (!created) throw new AuthError(422, 'user_already_exists', 'User already registered');
      return openSession(created);
    },

    async signIn(email: string, password: string) {
      const [row] = await sql.query<UserRow>('select * from auth.users where email = $1', [email]);
      if (row?.encrypted_password) {
        if (await bcrypt.compare(password, row.encrypted_password)) return openSession(row);
      } else {
        // Takes as long as a wrong password does.
        await bcrypt.hash(password, COST);
      }
      throw new AuthError(400, 'invalid_credentials', 'Invalid login credentials');
    },

    /** The token before the newest still works, and gets the newest again: its reply may have been lost. */
    async refresh(token: string) {
      const read = tokens.readRefreshToken(token);
      if (!read) return grant([]);
      return grant(
        await sql.query(
          `update auth.sessions set generation = $2 + 1, refreshed_at = now() from auth.users
           where sessions.id = $1 and users.id = user_id and generation in ($2, $2 + 1)
             and refreshed_at > now() - make_interval(days => $3)
           returning users.*, sessions.id as session_id, generation`,
          [read.session, read.generation, SESSION_IDLE_DAYS],
        ),
      );
    },

    async changePassword(claims: AccessClaims, current: string, password: string) {
      const account = await signedIn(claims);
      if (!(await bcrypt.compare(current, account.encrypted_password ?? ''))) {
        throw new AuthError(400, 'current_password_invalid', 'That is not your current password.');
      }
      await sql.query('update auth.users set encrypted_password = $2 where id = $1', [
        account.id,
        await hashPassword(password),
      ]);
      await signOut(claims, 'others');
      return present(account);
    },
  };
}
