import { promisify } from 'node:util';
import { constants, gzip } from 'node:zlib';
import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { bearerOf, type Tokens } from '../auth/tokens';
import type { Claims } from '../database/types';
import { readBody } from '../read-body';
import { RestError, toRestError } from './errors';
import type { CallFunction } from './functions';

/** A participant sends a batch of events at most. A researcher may publish a whole study with its views. */
export const MAX_BODY_BYTES = { anon: 1_000_000, signedIn: 20_000_000 };
const COMPRESS_FROM = 4096;

const json = (body: BodyInit, status = 200, headers = {}) =>
  new Response(body, {
    status,
    headers: { 'content-type': 'application/json; charset=utf-8', 'cache-control': 'no-store', ...headers },
  });

export function restRoutes(callFunction: CallFunction, tokens: Tokens, report: (error: unknown) => void) {
  async function claimsOf(authorization: string | undefined): Promise<Claims> {
    const token = bearerOf(authorization);
    // supabase-js sends the public key here until someone signs in. This server needs none.
    if (!token.includes('.')) return { role: 'anon' };
    const claims = await tokens.verify(token);
    if (claims === 'expired') throw new RestError(401, 'PGRST303', 'JWT expired');
    if (claims === 'invalid') throw new RestError(401, 'PGRST301', 'JWT cryptographic operation failed');
    return claims;
  }

  const routes = new Hono<{ Bindings: HttpBindings }>();
  routes.post('/rpc/:name', async ({ req, env: { incoming } }) => {
    let claims: Claims = { role: 'anon' };
    try {
      claims = await claimsOf(incoming.headers.authorization);
      const limit = MAX_BODY_BYTES[claims.role === 'anon' ? 'anon' : 'signedIn'];
      const body = await readBody(incoming, limit);
      if (body === null) {
        throw new RestError(413, 'PT413', `The request is larger than the limit of ${limit / 1e6} MB.`);
      }
      const result = await callFunction(req.param('name'), body || '{}', claims);
      if (result === null) return new Response(null, { status: 204 });
      if (result.length < COMPRESS_FROM || !incoming.headers['accept-encoding']?.includes('gzip')) {
        return json(result);
      }
      const packed = await promisify(gzip)(result, { level: constants.Z_BEST_SPEED });
      return json(packed, 200, { 'content-encoding': 'gzip' });
    } catch (error) {
      const refusal = toRestError(error, claims.role);
      if (refusal.status >= 500 && !incoming.errored) report(error);
      return json(JSON.stringify(refusal), refusal.status);
    }
  });
  routes.all('*', (context) =>
    context.json(new RestError(404, 'PGRST125', 'This server answers only POST /rest/v1/rpc/NAME.'), 404),
  );
  return routes;
}
