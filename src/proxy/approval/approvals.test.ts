import { describe, expect, test, vi } from 'vitest';
import { APPROVE, RULES, STATELESS, until, wire } from '../testing/wire';

const BRIEF = `${RULES}approval: {timeout_seconds: 0.02}`;

async function asked(options = {}) {
  const wired = wire(options);
  wired.handshake();
  wired.call(1, 'send_email', { to: 'ann\u202e\n' });
  return { ...wired, asking: await wired.question() };
}

describe('after a handshake', () => {
  test('an approval runs the call once, and the server sees nothing of it', async () => {
    const { asking, fromClient, call, question, ran, toServer, logged } = await asked();
    expect(asking.params.message).toContain('to: "ann\\u{202e}\\n"');
    fromClient({ id: asking.id, result: APPROVE });
    fromClient({ id: asking.id, result: APPROVE });
    call(2, 'send_email', { to: 'ann\u202e\n' });
    await question(1);
    await until(() => expect(ran().map(({ id }) => id)).toEqual([1]));
    expect(toServer.join()).not.toContain(asking.id);
    expect(logged).toEqual(['send_email approved']);
  });

  test.each([
    [{ result: { action: 'decline' } }, 'denied'],
    [{ result: { action: 'accept', content: { approve: false } } }, 'denied'],
    [{ result: { action: 'accept', content: { approve: 'true' } } }, 'denied'],
    [{ result: { action: 'accept' } }, 'denied'],
    [{ result: { ...APPROVE, action: 'cancel' } }, 'unanswered'],
    [{ error: { code: -1, message: 'No.' } }, 'unanswered'],
  ])('%j does not run it', async (response, outcome) => {
    const { asking, fromClient, textOf, ran, logged } = await asked();
    fromClient({ id: asking.id, ...response });
    expect(await textOf(1)).toContain('send: ask');
    expect([ran(), logged]).toEqual([[], [`send_email ${outcome}`]]);
  });

  test.each([
    ['time runs out', () => {}, 'unanswered', BRIEF],
    [
      'the client cancels',
      ({ fromClient }) => fromClient({ method: 'notifications/cancelled', params: { requestId: 1 } }),
      'cancelled',
      RULES,
    ],
    ['the client leaves', ({ proxy }) => proxy.clientEnded(), 'unanswered', RULES],
    ['the server dies', ({ proxy }) => proxy.serverEnded(3), 'cancelled', RULES],
  ])('when %s the question is withdrawn, and a late yes does nothing', async (_, happen, outcome, policy) => {
    const wired = await asked({ policy });
    happen(wired);
    await until(() => expect(wired.logged).toEqual([`send_email ${outcome}`]));
    wired.fromClient({ id: wired.asking.id, result: APPROVE });
    await wired.proxy.clientEnded();
    expect(wired.toClient.join()).toContain(`"params":{"requestId":"${wired.asking.id}"}`);
    expect(wired.toServer.map((frame) => JSON.parse(frame).method)).toEqual(['initialize', 'tools/list']);
  });

  test('neither a reused id nor the server can take a waiting call over', async () => {
    const { asking, call, fromClient, fromServer, responseTo, ran, logged } = await asked();
    call(1, 'send_email', { to: 'press' });
    expect((await responseTo(1)).error.message).toContain('still open');
    fromServer({ id: asking.id, result: APPROVE });
    fromClient({ id: asking.id, result: { action: 'decline' } });
    await until(() => expect(logged).toEqual(['send_email denied']));
    expect(ran()).toEqual([]);
  });

  test('a call does not run unless it can be logged', async () => {
    const complaint = vi.spyOn(console, 'error').mockImplementation(() => {});
    const { call, textOf, ran } = wire({
      log: {
        write: () => {
          throw new Error('ENOSPC');
        },
      },
    });
    call(1, 'get_weather');
    expect(await textOf(1)).toContain('the proxy failed');
    expect([ran(), complaint.mock.calls]).toEqual([[], [['oversight-lab: ENOSPC']]]);
    complaint.mockRestore();
  });

  test('a blocked task gets an error, which is all that its client can read', async () => {
    const { call, responseTo } = wire();
    call(1, 'delete_file', {}, { task: { ttl: 1 } });
    expect((await responseTo(1)).error.message).toContain('delete: never');
  });
});

describe('in the stateless revision', () => {
  async function ticketed(options = {}) {
    const wired = wire(options);
    wired.call(1, 'send_email', { to: 'ann', n: 1 }, { _meta: STATELESS });
    const { resultType, requestState, inputRequests } = (await wired.responseTo(1)).result;
    expect(resultType).toBe('input_required');
    const inputResponses = { [Object.keys(inputRequests)[0]]: APPROVE };
    const retry = (id, values = { n: 1, to: 'ann' }, more = {}) =>
      wired.call(id, 'send_email', values, { _meta: STATELESS, requestState, inputResponses, ...more });
    return { ...wired, retry };
  }

  test('the approved call goes on as first sent, under the retry’s id, once', async () => {
    const { retry, ran, responseTo } = await ticketed();
    retry(2);
    retry(3);
    expect((await responseTo(3)).result).toMatchObject({ resultType: 'complete', isError: true });
    await until(() => expect(ran()).not.toEqual([]));
    expect(ran()).toEqual([
      {
        jsonrpc: '2.0',
        id: 2,
        method: 'tools/call',
        params: { name: 'send_email', arguments: { to: 'ann', n: 1 }, _meta: STATELESS },
      },
    ]);
  });

  test('other arguments do not run, and use the approval up', async () => {
    const { retry, textOf, ran } = await ticketed();
    retry(2, { to: 'press', n: 1 });
    retry(3);
    expect(await textOf(2)).toContain('no answer came for this call');
    expect(await textOf(3)).toContain('expired or been used');
    expect(ran()).toEqual([]);
  });

  test.each([undefined, 'invented'])('an answer with the state %s is asked again', async (requestState) => {
    const { retry, responseTo, ran } = await ticketed();
    retry(2, undefined, { requestState });
    expect([(await responseTo(2)).result.resultType, ran()]).toEqual(['input_required', []]);
  });

  test('an approval expires', async () => {
    const { retry, textOf, logged } = await ticketed({ policy: BRIEF });
    await until(() => expect(logged).toEqual(['send_email unanswered']));
    retry(2);
    expect(await textOf(2)).toContain('expired');
  });

  test('the server’s own question continues the same decision, once', async () => {
    const { retry, fromServer, responseTo, ran, logged } = await ticketed();
    retry(2);
    await until(() => expect(ran()).toHaveLength(1));
    fromServer({ id: 2, result: { resultType: 'input_required', requestState: 'step 2' } });
    retry(3, undefined, { requestState: 'step 2' });
    retry(4, undefined, { requestState: 'step 2' });
    expect((await responseTo(4)).result.resultType).toBe('input_required');
    expect(ran().map(({ id, params }) => [id, params.requestState])).toEqual([
      [2, undefined],
      [3, 'step 2'],
    ]);
    expect(logged).toEqual(['send_email approved']);
  });
});
