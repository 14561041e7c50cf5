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
