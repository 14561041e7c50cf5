import { describe, expect, test } from 'vitest';
import { shortDay, taken } from '../testing/short-day';

const decide = (position, response, more = {}) => ({ type: 'decided', position, response, ms: 400, ...more });

describe('a forced wait', () => {
  const study = shortDay({ ask_all: true, countdown: {}, prompt: { delay_seconds: 5 } }, [
    { a: {}, b: { reversible: true } },
  ]);
  const waited = (ms) => ({ type: 'waited', position: 1, ms });

  test('is intervention time, and neither decision time nor a sign of speeding', () => {
    const away = [
      { type: 'paused', ms: 2_000 },
      { type: 'resumed', hiddenMs: 9_000 },
    ];
    const { cells, point, participants } = taken(
      study,
      ['wait', ...away, waited(3_010), decide(1, 'deny')],
      ['countdown', decide(2, 'deny')],
    );
    expect(cells('route', 'wait_ms', 'decision_ms', 'hidden_ms')).toEqual([
      'prompt 5010 400 9000',
      'countdown - 400 0',
    ]);
    expect(point).toMatchObject({ wait_s: 5.01, decision_s: 0.8, intervention_s: 5.81 });
    expect(participants[0].flags).not.toContain('speeding');
  });

  test('cannot be cut short', () => {
    expect(() => taken(study, ['wait', decide(1, 'approve')])).toThrow(/on the wait screen/);
    expect(() => taken(study, ['wait', waited(4_999)])).toThrow(/not over/);
  });
});

describe('details on request', () => {
  const open = (position) => ({ type: 'details_opened', position });
  const details = { body: 'Small print.' };
  const acts = [{ a: { details }, b: { details }, c: { details }, bare: {} }, { e: { details } }];
  const under = (mechanisms) => shortDay({ ...mechanisms, prompt: { details: 'on_request' } }, acts);

  test('count as opened only before the last word on the action', () => {
    const { cells, point } = taken(
      under({ ask_all: true }),
      ['prompt', open(1), open(1)],
      ['act-done', open(2)],
    );
    expect(cells('details_opened', 'details_on')).toEqual([
      'true prompt',
      'false feed',
      'false -',
      '- -',
      'false -',
    ]);
    expect(point.details_opened).toBe(0.25);
  });

  test('can be opened in a plan, at an announcement and at a checkpoint', () => {
    const study = under({ plan: {}, stop: {}, review: {} });
    const { cells } = taken(
      study,
      ['plan', open(3)],
      ['announcement', open(1)],
      ['checkpoint', open(2), open(3)],
    );
    expect(cells('details_opened', 'details_on').slice(0, 3)).toEqual([
      'true announcement',
      'true checkpoint',
      'true plan',
    ]);
  });

  test('cannot be opened ahead', () => {
    expect(() => taken(under({ ask_all: true }), ['prompt', open(2)])).toThrow(/not on the screen/);
  });
});
