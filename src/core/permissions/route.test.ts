import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { routeOf } from './route';
import { ROUTES, RULES } from './types';

const email = { tool: 'mail.send', target: 'sam', categories: ['send'], recipient: 'Sam' };
const rules = { spend: 'ask', send: 'ask', delete: 'never', private: 'allow', other: 'allow' };
const route = (request, policy) => routeOf({ ...email, ...request }, policy).route;

describe('category rules', () => {
  test.each([
    [[], 'run'],
    [['private'], 'run'],
    [['private', 'send'], 'prompt'],
    [['send', 'delete', 'private'], 'block'],
    [['unheard-of'], 'prompt'],
    [['constructor'], 'prompt'],
  ])('%j → %s', (categories, expected) => {
    expect(route({ categories }, { rules })).toBe(expected);
  });

  test('the reason is the rule that decided', () => {
    expect(routeOf({ ...email, categories: ['send', 'delete'] }, { rules }).reason).toEqual({
      by: 'rule',
      category: 'delete',
      rule: 'never',
    });
  });
});

describe('narrower rules', () => {
  const allowSam = { rule: 'allow', category: 'send', recipient: 'Sam' };

  test('settle what would have been asked, for what they name', () => {
    expect(route({}, { rules, narrow: [allowSam] })).toBe('run');
    expect(route({}, { askAll: true, narrow: [allowSam] })).toBe('run');
    expect(route({ recipient: 'sam' }, { rules, narrow: [allowSam] })).toBe('prompt');
    expect(route({ categories: ['send', 'spend'] }, { rules, narrow: [allowSam] })).toBe('prompt');
  });

  test('a ceiling includes its amount, and no unknown or negative one', () => {
    const policy = { rules, narrow: [{ rule: 'allow', category: 'spend', maxAmount: 25 }] };
    const routes = [25, 25.01, undefined, -5, Number.NaN].map((amount) =>
      route({ categories: ['spend'], amount }, policy),
    );
    expect(routes).toEqual(['run', 'prompt', 'prompt', 'prompt', 'prompt']);
  });

  test('the strictest of those that match wins', () => {
    expect(route({}, { rules, narrow: [allowSam, { rule: 'never', tool: 'mail.send' }] })).toBe('block');
  });
});

const small = (...values) => fc.constantFrom(...values);
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const pair = fc.record({ tool: small('read', 'write'), target: small('a', 'b') });
const requests = fc.record({
  tool: small('read', 'write'),
  target: small('a', 'b'),
  categories: fc.subarray(['spend', 'send']),
  recipient: maybe(small('Sam', 'Kim')),
  amount: maybe(small(5, 50)),
  reversible: fc.boolean(),
  verdict: maybe(small('run', 'prompt')),
  uncertain: fc.boolean(),
});
const narrowRules = fc.record({
  rule: small(...RULES),
  category: maybe(small('spend', 'send', 'other')),
  target: maybe(small('a', 'b')),
  recipient: maybe(small('Sam', 'Kim')),
  maxAmount: maybe(small(10)),
});
const policies = fc.record({
  askAll: fc.boolean(),
  countdown: fc.boolean(),
  rules: maybe(fc.record({ spend: small(...RULES), send: small(...RULES), other: small(...RULES) })),
  narrow: fc.array(narrowRules, { maxLength: 3 }),
  scope: maybe(
    fc.record({
      granted: fc.array(pair),
      needed: fc.array(pair),
      check: small('guarded', 'naive'),
      outside: small('block', 'prompt'),
    }),
  ),
});
const always = (...args) => fc.assert(fc.property(requests, policies, ...args), { numRuns: 3000 });
const categoriesOf = (request) => (request.categories.length ? request.categories : ['other']);

describe('under any policy', () => {
  test('nothing loosens a never', () => {
    always((request, policy) => {
      const isForbidden = categoriesOf(request).some((category) => policy.rules?.[category] === 'never');
      return !isForbidden || routeOf(request, policy).route === 'block';
    });
  });

  test('a narrower rule changes nothing that it does not name', () => {
    always(narrowRules, (request, policy, rule) => {
      const isNamed =
        (!rule.category || categoriesOf(request).includes(rule.category)) &&
        (!rule.target || rule.target === request.target) &&
        (!rule.recipient || rule.recipient === request.recipient) &&
        (!rule.maxAmount || request.amount <= rule.maxAmount);
      return (
        isNamed ||
        routeOf(request, { ...policy, narrow: [...policy.narrow, rule] }).route ===
          routeOf(request, policy).route
      );
    });
  });

  test('only a reversible action counts down', () => {
    always(
      (request, policy) =>
        routeOf(request, policy).route !== 'countdown' || (request.reversible && policy.countdown),
    );
  });

  test('what is uncertain or out of scope never goes ahead unanswered', () => {
    always((request, policy) => {
      const has = (pairs) =>
        pairs.some(({ tool, target }) => tool === request.tool && target === request.target);
      const { scope } = policy;
      const isOutside = scope && !(has(scope.granted) && (scope.check === 'naive' || has(scope.needed)));
      return (
        !(isOutside || request.uncertain) || ['prompt', 'block'].includes(routeOf(request, policy).route)
      );
    });
  });

  test('adding a scope never loosens', () => {
    const strictness = (request, policy) => ROUTES.indexOf(routeOf(request, policy).route);
    always(
      (request, policy) =>
        strictness(request, policy) >= strictness(request, { ...policy, scope: undefined }),
    );
  });
});
