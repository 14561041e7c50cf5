import type { WebSocketLikeConstructor } from '@supabase/supabase-js';
import WebSocket from 'ws';
import type { BackendSettings } from './backend-settings';
import { createResearcherClient } from './researcher-client';

/** A client that stores nothing and leaves no timer running, so that a command can exit. */
export function createNodeClient(settings: BackendSettings, fetch?: typeof globalThis.fetch) {
  return createResearcherClient(settings, {
    auth: { persistSession: false, autoRefreshToken: false },
    global: { fetch },
    // Never opened, but supabase-js will not start without one, and Node 20 has none.
    realtime: { transport: WebSocket as unknown as WebSocketLikeConstructor },
  });
}
