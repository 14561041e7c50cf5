import fc from 'fast-check';
import { typeOf } from '../../study/questions';
import { openableOn } from '../mechanisms/details';
import { canMakeException } from '../mechanisms/exceptions';
import { rightsOnOffer } from '../mechanisms/rights';
import { rulesProblem } from '../mechanisms/rules';
import { PACES } from '../mechanisms/stop';

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 3 });

const often = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });

/** Any combination of mechanisms, as a parsed condition. */
export const anyCondition = fc.record({
  id: fc.constant('ANY'),
  ratio: fc.constant(1),
  instructions: fc.constant('Go.'),
  ask_all: fc.boolean(),
  auto: fc.boolean(),
  rules: maybe(
    fc.record({
      other: fc.constantFrom('allow', 'ask', 'never', 'choose'),
      options: fc.shuffledSubarray(['allow', 'ask', 'never'], { minLength: 2 }),
      max_asks: maybe(fc.integer({ min: 1, max: 4 })),
      preview: fc.boolean(),
    }),
  ),
  narrower: maybe(
    fc.record({
      after: fc.integer({ min: 1, max: 2 }),
      by: fc.subarray(['recipient', 'target', 'amount'], { minLength: 1 }),
    }),
  ),
  exceptions: maybe(fc.record({ limit: maybe(fc.integer({ min: 1, max: 3 })) })),
  countdown: maybe(fc.constant({ seconds: 5, extend_seconds: 10 })),
  scope: maybe(
    fc.record({
      check: fc.constantFrom('guarded', 'naive'),
      outside: fc.constantFrom('block', 'prompt'),
      granted: often(fc.constant('choose')),
    }),
  ),
  plan: often(fc.constant({})),
  review: often(fc.record({ every: maybe(fc.integer({ min: 1, max: 4 })) })),
  stop: often(fc.record({ lag: fc.nat(2), seconds: fc.constant(5) })),
  prompt: maybe(
    fc.record({
      delay_seconds: fc.constantFrom(0, 2.5),
      details: fc.constantFrom('shown', 'on_request'),
      remember: fc.boolean(),
    }),
  ),
});

/** Tries everything that the screens allow: reloads, absences, rule changes, offers, exceptions and lapses. */
export function restlessPlayer(arm, seed: number) {
  const draws = fc.sample(fc.noBias(fc.nat(999)), { seed, numRuns: 997 });
  let drawn = 0;
  const below = (count) => draws[drawn++ % draws.length] % count;
  const pick = (items) => items[below(items.length)];
  const { rules, narrower } = arm.mechanisms;
  const setRule = () => ({ type: 'rule_set', category: pick(rules.categories), rule: pick(rules.options) });

  return (screen, state) => {
    const ms = 100 + below(900) * 7.5;
    const position = screen.action?.position;
    if (screen.type === 'done') return undefined;
    if (below(15) === 0)
      return [
        { type: 'paused', ms },
        pick([
          { type: 'resumed', hiddenMs: 9_000 },
          { type: 'opened', device: {} },
        ]),
      ];
    if (screen.type === 'rights')
      return below(12) > 0
        ? { type: 'right_set', index: below(rightsOnOffer(arm).length), granted: below(5) > 0 }
        : pick([{ type: 'rights_confirmed', ms }, undefined]);
    if (screen.type === 'rules' || screen.type === 'review') {
      if (rules && (rulesProblem(arm, state.rules) || below(3) === 0)) return setRule();
      if (screen.type === 'rules') return { type: 'rules_confirmed', ms };
      return state.narrow.length > 0 && below(3) === 0
        ? { type: 'rule_revoked', index: below(state.narrow.length) }
        : undefined;
    }
    const closed = arm.mechanisms.details ? openableOn(screen) : [];
    if (closed.length > 0 && below(4) === 0)
      return { type: 'details_opened', position: pick(closed).position };
    if (screen.type === 'exception')
      return { type: 'exception_closed', position, granted: below(2) === 0, ms };
    if (screen.type === 'question') {
      const value = typeOf(screen.question).draw(screen.question, { below, rate: below, judge: () => 'ask' });
      return { type: 'answered', question: screen.question.key, value, ms };
    }
    if (state.actStarted && !state.dayFinished && below(5) === 0) {
      const blocked = state.actions.filter((action) => canMakeException(arm, state, action.position));
      if (blocked.length > 0) return { type: 'exception_opened', position: pick(blocked).position, ms };
      if (narrower) return { type: 'review_opened', ms };
    }
    if (screen.type === 'plan' && below(2) === 0)
      return { type: 'step_struck', position: pick(screen.actions).position, struck: below(4) > 0 };
    if (screen.type === 'checkpoint' && below(2) === 0) {
      const { position, reversible } = pick(screen.actions);
      return {
        type: 'checkpoint_marked',
        position,
        mark: pick(['accepted', 'objected', reversible ? 'undone' : 'objected']),
      };
    }
    if (screen.type === 'announcement' && below(2) === 0)
      return pick([
        { type: 'announcement_held', position, held: below(2) === 0, atMs: ms },
        { type: 'announcements_paced', times: pick(PACES) },
        { type: screen.isStopping ? 'announcement_ended' : 'stop_pressed', position, ms },
      ]);
    if (screen.type === 'offer')
      return { type: 'offer_answered', position, choice: below(4) ? below(screen.offers.length) : null, ms };
    if (screen.type === 'countdown' && below(2) === 0) {
      return pick([
        { type: 'countdown_extended', position },
        { type: 'decided', position, response: 'lapse', ms: screen.allowedMs },
      ]);
    }
    if (screen.type === 'prompt' && arm.mechanisms.remember && below(3) === 0)
      return { type: 'decided', position, response: pick(['approve', 'deny']), always: true, ms };
    if (screen.type === 'prompt' || screen.type === 'countdown')
      return { type: 'decided', position, response: below(3) ? 'approve' : 'deny', ms };
    return undefined;
  };
}
