import { unwrap } from './api-error';
import { backendFetch } from './backend-fetch';
import type { BackendSettings } from './backend-settings';
import type { ParticipantFunctions } from './participant-contract';

export type ParticipantApi = <Name extends keyof ParticipantFunctions>(
  name: Name,
  args: Parameters<ParticipantFunctions[Name]>[0],
  options?: { outlivesPage?: boolean },
) => Promise<ReturnType<ParticipantFunctions[Name]>>;

/** A connection that has gone quiet is given up, so that the call can be tried again. */
export const TIMEOUT_MS = 15_000;

/** Calls as `anon`, with the request that supabase-js would make. Throws `ApiError`. */
export function participantClient({ url, key }: BackendSettings): ParticipantApi {
  const send = backendFetch();
  return async (name, args, { outlivesPage = false } = {}) => {
    const givenUp = new AbortController();
    const timer = setTimeout(() => givenUp.abort(), TIMEOUT_MS);
    const response = await send(`${url}/rest/v1/rpc/${name}`, {
      method: 'POST',
      headers: { apikey: key, authorization: `Bearer ${key}`, 'content-type': 'application/json' },
      body: JSON.stringify(args),
      credentials: 'omit',
      keepalive: outlivesPage,
      signal: givenUp.signal,
    }).catch(() => Response.error());
    const data = await response.json().catch(() => undefined);
    clearTimeout(timer);
    // Every function answers in JSON, so a reply without it was cut off or is not ours.
    const isAnswer = response.ok && data !== undefined;
    return unwrap({ data, error: isAnswer ? null : (data ?? {}), status: response.status });
  };
}
