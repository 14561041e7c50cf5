import { randomUUID } from 'node:crypto';
import { createClient } from '@supabase/supabase-js';
import WebSocket from 'ws';
import { type AppOptions, createApp } from '../app';
import { tokensOf } from '../auth/tokens';
import type { Migration } from '../database/migrate';
import { listen } from '../listen';
import { freshDatabase } from './database';

export const PASSWORD = 'correct horse battery';
const UNLIMITED = { attempts: 1e6, minutes: 1 };

/** A supabase-js client that is not signed in. */
export const clientOf = (url: string, key = 'public') =>
  createClient(url, key, {
    auth: { persistSession: false, autoRefreshToken: false },
    realtime: { transport: WebSocket },
  });

/** A new account, which has no rights yet, and its signed-in client. */
async function signUp(url: string, email = `${randomUUID()}@example.org`) {
  const client = clientOf(url);
  const { data, error } = await client.auth.signUp({ email, password: PASSWORD });
  if (error) throw error;
  return { client, email, id: data.user.id };
}

/** The API on a free port, over a fresh database. `operator` calls it as the command line does. */
export async function startBackend({
  migrations,
  ...options
}: AppOptions & { migrations?: Migration[] } = {}) {
  const database = await freshDatabase(migrations);
  const app = await createApp(database, {
    limits: { signUpPerAddress: UNLIMITED, signUpInAll: UNLIMITED },
    ...options,
  });
  const server = await listen(app, 0, '127.0.0.1');
  const url = `http://127.0.0.1:${server.port}`;
  const { access_token: serviceKey } = await (await tokensOf(database)).issue({ role: 'service_role' }, 0);
  return {
    url,
    database,
    serviceKey,
    anon: clientOf(url),
    operator: clientOf(url, serviceKey),
    signUp: (email?: string) => signUp(url, email),
    close: () => server.close().then(database.close),
  };
}
