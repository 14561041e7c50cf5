import { createHmac, createSecretKey, randomBytes } from 'node:crypto';
import { errors, jwtVerify, SignJWT } from 'jose';
import type { Claims, Sql } from '../database/types';
import { sameSecret } from '../same-secret';

export interface AccessClaims extends Claims {
  sub: string;
  email: string;
  session_id: string;
}

const LIFETIME_SECONDS = 3600;

export const bearerOf = (authorization = '') => authorization.replace(/^bearer\s+/i, '');

export type Tokens = Awaited<ReturnType<typeof tokensOf>>;

/** The secret is made at first start and lives in the database, so that every process on it shares one. */
export async function tokensOf(sql: Sql) {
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
      const expiresAt = Math.floor(Date.now() / 1000) + LIFETIME_SECONDS;
      const jwt = new SignJWT({ ...claims, aud: 'authenticated' }).setProtectedHeader({ alg: 'HS256' });
      return {
        access_token: await jwt.setIssuedAt().setExpirationTime(expiresAt).sign(key),
        token_type: 'bearer',
        expires_in: LIFETIME_SECONDS,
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
