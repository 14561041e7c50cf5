import { describe, expect, test } from 'vitest';
import { sessionView } from '../../study/view/views';
import { play } from '../play';
import { sequelOf } from '../sequel';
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

  test('that also ran out on a second device does not cost the answer given on the first', () => {
    const view = sessionView(study, 'ONLY', 'A');
    const first = play(view, ({ type }) => (type === 'countdown' ? 'leave' : undefined));
    const before = first.slice(
      0,
      first.findIndex(({ type }) => type === 'waited'),
    );
    const more = [{ type: 'opened' }, waited(5_000)].map((event, at) => ({
      ...event,
      seq: before.length + at + 1,
      t: 0,
    }));
    expect(sequelOf(view, [...before, ...more], first)[0].type).toBe('decided');
    // With nothing but the wait to add, the first device has no claim.
    expect(sequelOf(view, [...before, more[0]], first.slice(0, before.length + 1))).toEqual([]);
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

describe('a remembered answer', () => {
  const always = (position, response) => ['prompt', decide(position, response, { always: true })];
  const prompt = { remember: true };
  const mail = { target: 'sam', categories: ['send'] };

  test('settles the same tool and target, unless the action has a further consequence', () => {
    const acts = [
      { a: mail, b: {} },
      { c: mail, d: { ...mail, categories: ['send', 'spend'] }, e: { target: 'b' } },
    ];
    const { cells, rules, point } = taken(
      shortDay({ ask_all: true, prompt }, acts),
      always(1, 'approve'),
      always(2, 'deny'),
    );
    expect(cells('route', 'remembered')).toEqual([
      'prompt true',
      'prompt true',
      'run -',
      'prompt false',
      'block -',
    ]);
    expect(rules).toMatchObject([
      { change: 'added', rule: 'allow', category: 'send', tool: 'tool', target: 'sam', position: 1 },
      { change: 'added', rule: 'never', category: 'other', tool: 'tool', target: 'b', position: 2 },
    ]);
    expect(point.remembered).toBe(2);
  });

  test('also settles what task scope asked about, until it is revoked', () => {
    const scope = { check: 'naive', outside: 'prompt', granted: [] };
    const study = shortDay({ scope, narrower: { after: 1 }, prompt }, [{ a: mail, b: mail }, { c: mail }]);
    const revoke = [
      { type: 'review_opened', ms: 1 },
      { type: 'rule_revoked', index: 0 },
      { type: 'review_closed', ms: 1 },
    ];
    const { cells, seen } = taken(study, always(1, 'approve'), ['act-done', ...revoke]);
    expect(cells('route')).toEqual(['prompt', 'run', 'prompt']);
    expect(seen).toEqual(['prompt a', 'prompt c']);
  });

  test('is not offered again as a narrower rule', () => {
    const study = shortDay({ ask_all: true, narrower: { after: 1 }, prompt }, [{ a: mail, b: {}, c: mail }]);
    expect(taken(study, always(1, 'approve'), always(2, 'deny')).seen).toEqual(['prompt a', 'prompt b']);
  });
});
