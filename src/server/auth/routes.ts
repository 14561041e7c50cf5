import type { HttpBindings } from '@hono/node-server';
import { type Context, Hono } from 'hono';
import { z } from 'zod';
import { isSqlError, type Sql } from '../database/types';
import { readBody } from '../read-body';
import { accountsOf } from './accounts';
import { AuthError } from './errors';
import { type AuthLimits, rateLimiter } from './rate-limit';
import { bearerOf, type Tokens } from './tokens';

type Request = Context<{ Bindings: HttpBindings }>;

const MAX_BODY_BYTES = 4096;
const email = z.string().trim().toLowerCase().max(255).regex(z.regexes.unicodeEmail, 'invalid format');
const credentials = z.object({ email, password: z.string(), data: z.looseObject({}).nullish() });
const passwordChange = z.object({ current_password: z.string(), password: z.string() });

async function read<Body>({ env }: Request, schema: z.ZodType<Body>): Promise<Body> {
  const text = await readBody(env.incoming, MAX_BODY_BYTES);
  if (text === null) throw new AuthError(413, 'request_entity_too_large', 'The request is too large.');
  const { data, error } = schema.safeParse(JSON.parse(text));
  if (!error) return data;
  const problems = error.issues.map(({ path, message }) => `${path.join('.') || 'body'}: ${message}`);
  throw new AuthError(400, 'validation_failed', problems.join('; '));
}

function toAuthError(error: Error): AuthError {
  if (error instanceof AuthError) return error;
  // Class 22 is a value that PostgreSQL cannot store, such as a NUL character.
  if (error instanceof SyntaxError || (isSqlError(error) && error.code.startsWith('22'))) {
    return new AuthError(400, 'bad_json', 'Could not parse the request body as JSON.');
  }
  return new AuthError(503, 'unexpected_failure', 'The database is not available. Try again shortly.');
}

interface AuthOptions {
  limits: AuthLimits;
  /** Whether a proxy stands in front, which adds the client's address to X-Forwarded-For. */
  behindProxy: boolean;
  report(error: unknown): void;
}

/** The routes of Supabase Auth that supabase-js calls for e-mail and password. No e-mail is ever sent. */
export function authRoutes(sql: Sql, tokens: Tokens, { limits, behindProxy, report }: AuthOptions) {
  const accounts = accountsOf(sql, tokens);
  const limiter = rateLimiter(sql, tokens, limits);

  function addressOf({ req, env }: Request) {
    // Only the last entry was added by our proxy. The client may have forged the others.
    const forwarded = behindProxy ? req.header('x-forwarded-for')?.split(',').at(-1)?.trim() : undefined;
    return forwarded ?? env.incoming.socket.remoteAddress ?? '';
  }

  async function claimsOf({ req }: Request) {
    const claims = await tokens.verify(bearerOf(req.header('authorization')));
    if (typeof claims === 'string') throw new AuthError(403, 'bad_jwt', `The access token is ${claims}.`);
    return claims;
  }

  /** Runs something that checks a password, within the limits on guesses. */
  async function guess<Result>(request: Request, email: string, attempt: () => Promise<Result>) {
    const address = addressOf(request);
    const counters = [
      ['signInPerAddress', address],
      ['signInPerAddressAndAccount', `${address} ${email}`],
      ['signInPerAccount', email],
    ] as const;
    // Counted first and refunded on success, so that guesses sent all at once cannot slip past.
    for (const [name, subject] of counters) await limiter.spend(name, subject);
    const result = await attempt();
    for (const [name, subject] of counters) await limiter.refund(name, subject);
    return result;
  }

  async function signIn(request: Request) {
    const { email, password } = await read(request, credentials);
    return guess(request, email, () => accounts.signIn(email, password));
  }

  return new Hono<{ Bindings: HttpBindings }>()
    .use((request, next) => {
      request.header('cache-control', 'no-store');
      return next();
    })
    .post('/signup', async (request) => {
      const { email, password, data } = await read(request, credentials);
      await limiter.spend('signUpPerAddress', addressOf(request));
      await limiter.spend('signUpInAll');
      return request.json(await accounts.signUp(email, password, data ?? {}));
    })
    .post('/token', async (request) => {
      const grant = request.req.query('grant_type');
      if (grant === 'password') return request.json(await signIn(request));
      if (grant !== 'refresh_token') throw new AuthError(400, 'validation_failed', 'Unsupported grant type.');
      const { refresh_token } = await read(request, z.object({ refresh_token: z.string() }));
      return request.json(await accounts.refresh(refresh_token));
    })
    .get('/user', async (request) => request.json(await accounts.user(await claimsOf(request))))
    .put('/user', async (request) => {
      const claims = await claimsOf(request);
      const { current_password, password } = await read(request, passwordChange);
      await limiter.spend('signUpPerAddress', addressOf(request));
      const change = () => accounts.changePassword(claims, current_password, password);
      return request.json(await guess(request, claims.email, change));
    })
    .post('/logout', async (request) => {
      await accounts.signOut(await claimsOf(request), request.req.query('scope') ?? 'global');
      return request.body(null, 204);
    })
    .get('/settings', (request) =>
      request.json({ external: { email: true }, disable_signup: false, mailer_autoconfirm: true }),
    )
    .all('*', () => {
      throw new AuthError(404, 'not_found', 'This server offers sign-in by e-mail and password only.');
    })
    .onError((error) => {
      const refusal = toAuthError(error);
      if (refusal.status >= 500) report(error);
      return Response.json(refusal, { status: refusal.status });
    });
}
