import { afterEach, expect, test, vi } from 'vitest';
import { participantClient, TIMEOUT_MS } from './participant-client';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

function withdraw(reply) {
  vi.stubGlobal('fetch', async (_, request) => reply(request));
  return participantClient({ url: 'https://project.example.org', key: 'k' })('withdraw_session', {
    token: 't',
  });
}

test.each([[{ ending: 'withdrawn' }], [null]])('gives the answer %j', async (answer) => {
  expect(await withdraw(() => Response.json(answer))).toEqual(answer);
});

test('gives our own refusal with its reason', async () => {
  const refusal = { code: 'PT404', message: 'No such session.', hint: 'unknown-session' };
  await expect(withdraw(() => Response.json(refusal, { status: 404 }))).rejects.toMatchObject({
    message: refusal.message,
    status: 404,
    reason: refusal.hint,
  });
});

test.each([
  ['no connection', () => Promise.reject(new TypeError('Failed to fetch')), 0],
  ['a network’s sign-in page', () => new Response('<html>'), 0],
  ['an empty reply', () => new Response(''), 0],
  ['half a reply', () => new Response('{"ending":'), 0],
  ['a proxy’s empty 404', () => new Response('', { status: 404 }), 404],
  ['a proxy’s error page', () => new Response('<html>', { status: 502 }), 502],
])('never takes %s for an answer', async (_, reply, status) => {
  await expect(withdraw(reply)).rejects.toMatchObject({ name: 'ApiError', status, reason: null });
});

test.each([
  ['before', ({ signal }) => new Promise((_, reject) => signal.addEventListener('abort', reject))],
  [
    'during',
    ({ signal }) =>
      new Response(
        new ReadableStream({ start: (body) => signal.addEventListener('abort', () => body.error()) }),
      ),
  ],
])('gives up a connection that goes quiet %s the reply', async (_, reply) => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const refused = expect(withdraw(reply)).rejects.toMatchObject({ retryable: true });
  await vi.advanceTimersByTimeAsync(TIMEOUT_MS);
  await refused;
});
