import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { AUTH_LIMITS, type AuthLimits } from './auth/rate-limit';
import { authRoutes } from './auth/routes';
import { tokensOf } from './auth/tokens';
import type { Database } from './database/types';
import { functionsOf } from './rest/functions';
import { restRoutes } from './rest/routes';

export interface AppOptions {
  /** Where a proxy in front makes this server public. */
  publicUrl?: URL;
  limits?: Partial<AuthLimits>;
  tokenSeconds?: number;
}

/** Logs a fault on our side, but not one line per request while the same fault lasts. */
function faultLog() {
  let last = { message: '', at: 0 };
  return (error: unknown) => {
    const message = error instanceof Error ? error.message : String(error);
    if (message === last.message && Date.now() - last.at < 60_000) return;
    last = { message, at: Date.now() };
    console.error(`${new Date().toISOString()} A request failed: ${message}`);
  };
}

export async function createApp(database: Database, { publicUrl, limits, tokenSeconds }: AppOptions = {}) {
  const tokens = await tokensOf(database, tokenSeconds);
  const report = faultLog();
  const auth = { limits: { ...AUTH_LIMITS, ...limits }, behindProxy: Boolean(publicUrl), report };
  return new Hono<{ Bindings: HttpBindings }>()
    .route('/rest/v1', restRoutes(await functionsOf(database), tokens, report))
    .route('/auth/v1', authRoutes(database, tokens, auth));
}
