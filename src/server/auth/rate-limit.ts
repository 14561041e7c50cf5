import type { Sql } from '../database/types';
import { AuthError } from './errors';
import type { Tokens } from './tokens';

export interface Limit {
  attempts: number;
  minutes: number;
}

export const AUTH_LIMITS = {
  // Tighter per address than per account, so that one stranger cannot lock an owner out.
  signInPerAddressAndAccount: { attempts: 10, minutes: 15 },
  signInPerAddress: { attempts: 60, minutes: 15 },
  signInPerAccount: { attempts: 100, minutes: 15 },
  signUpPerAddress: { attempts: 60, minutes: 60 },
  signUpInAll: { attempts: 300, minutes: 60 },
} satisfies Record<string, Limit>;

export type AuthLimits = typeof AUTH_LIMITS;

/** Counts in the database, so that all processes share a limit. It stores keyed hashes, never an address. */
export function rateLimiter(sql: Sql, { digest }: Tokens, limits: AuthLimits) {
  return {
    async spend(name: keyof AuthLimits, subject = '') {
      const { attempts, minutes } = limits[name];
      // Past the limit this writes nothing, so a flood of refused attempts costs no flushes.
      const counted = await sql.query(
        `insert into gateway.attempts as spent values ($1, 1, now() + make_interval(mins => $2))
         on conflict (key) do update set
           count = case when spent.expires_at < now() then 1 else spent.count + 1 end,
           expires_at = case when spent.expires_at < now() then excluded.expires_at else spent.expires_at end
         where spent.count < $3 or spent.expires_at < now()
         returning 1`,
        [digest(`${name}:${subject}`), minutes, attempts],
      );
      if (counted.length > 0) return;
      throw new AuthError(
        429,
        'over_request_rate_limit',
        `Too many attempts. Try again in ${minutes} minutes.`,
      );
    },
    async refund(name: keyof AuthLimits, subject: string) {
      await sql.query('update gateway.attempts set count = count - 1 where key = $1 and count > 0', [
        digest(`${name}:${subject}`),
      ]);
    },
  };
}
