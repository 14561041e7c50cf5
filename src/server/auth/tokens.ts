import { createHmac, createSecretKey, randomBytes, timingSafeEqual } from 'node:crypto';
import { errors, jwtVerify, SignJWT } from 'jose';
import type { Claims, Sql } from '../database/types';

export interface AccessClaims extends Claims {
  sub: string;
  email: string;
  session_id: string;
}

export const bearerOf = (authorization = '') => authorization.replace(/^bearer\s+/i, '');

export function sameSecret(given: string, expected: string) {
  const [a, b] = [Buffer.from(given), Buffer.from(expected)];
  return a.length === b.length && timingSafeEqual(a, b);
}

export type Tokens = Awaited<ReturnType<typeof tokensOf>>;

/** The secret is made at first start and lives in the database, so that every process on it shares one. */
export async function tokensOf(sql: Sql, lifetimeSeconds = 3600) {
  const [secret] = await sql.query<{ value: string }>(
    `insert into gateway.secret as secret (value) values ($1)
     on conflict (only_row) do update set value = secret.value returning value`,
    [randomBytes(32).toString('hex')],
  );
  if (!secret) throw new Error('The database returned no secret.');
  const key = createSecretKey(secret.value, 'hex');
  const digest = (text: string) => createHmac('sha256', key).update(`digest:${text}`).digest('base64url');
  const refreshToken = (session: string, generation: number) =>
    `${session}~${generation}~${digest(`refresh:${session}:${generation}`)}`;

  return {
    digest,
    async issue(claims: AccessClaims, generation: number) {
      const expiresAt = Math.floor(Date.now() / 1000) + lifetimeSeconds;
      const jwt = new SignJWT({ ...claims, aud: 'authenticated' }).setProtectedHeader({ alg: 'HS256' });
      return {
        access_token: await jwt.setIssuedAt().setExpirationTime(expiresAt).sign(key),
        token_type: 'bearer',
        expires_in: lifetimeSeconds,
        expires_at: expiresAt,
        refresh_token: refreshToken(claims.session_id, generation),
      };
    },
    async verify(token: string): Promise<AccessClaims | 'expired' | 'invalid'> {
      try {
        return (await jwtVerify<AccessClaims>(token, key, { algorithms: ['HS256'] })).payload;
      } catch (error) {
        return error instanceof errors.JWTExpired ? 'expired' : 'invalid';
      }
    },
    readRefreshToken(token: string) {
      const [session = '', count] = token.split('~');
      const generation = Number(count);
      return sameSecret(token, refreshToken(session, generation)) ? { session, generation } : null;
    },
  };
}
