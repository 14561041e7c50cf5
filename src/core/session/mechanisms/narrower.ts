import { categoriesOf, routeOf } from '../../permissions/route';
import type { NarrowRule } from '../../permissions/types';
import type { ActionView } from '../../study/view/types';
import type { Timed } from '../events';
import { changed, ensure, type SessionState } from '../state';
import {
  actionsOfPeriod,
  closePanel,
  openPanel,
  withOwn,
  withRuleChanges,
  withSetupTime,
} from '../transitions';
import type { Mechanism } from './mechanism';
import { rulesProblem } from './rules';

type Narrowing = 'recipient' | 'target' | 'amount';
type Answer = { action: ActionView; response: 'approve' | 'deny' };

export interface Narrower {
  view: { after: number; by: Narrowing[] };
  event: // `choice` counts from 0 among the offers, and is null for "no thanks".
    | ({ type: 'offer_answered'; position: number; choice: number | null } & Timed)
    | ({ type: 'review_opened' | 'review_closed' } & Timed)
    | { type: 'rule_revoked'; index: number };
  state: { answers: readonly Answer[]; offers: readonly NarrowRule[] };
  screen: { type: 'offer'; action: ActionView; offers: readonly NarrowRule[] } | { type: 'review' };
}

const UNTOUCHED: Narrower['state'] = { answers: [], offers: [] };
const ownOf = (state: SessionState) => state.own.narrower ?? UNTOUCHED;
export const offersIn = (state: SessionState) => ownOf(state).offers;
const withoutOffers = (state: SessionState) =>
  offersIn(state).length > 0 ? withOwn(state, { narrower: { ...ownOf(state), offers: [] } }) : state;

export function isAlike(by: Narrowing, a: ActionView, b: ActionView): boolean {
  if (by === 'amount') return a.amount !== undefined && b.amount !== undefined;
  if (by === 'recipient') return a.recipient !== undefined && a.recipient === b.recipient;
  return a.tool === b.tool && a.target === b.target;
}

function named(by: Narrowing, { recipient, tool, target }: ActionView, run: Answer[]): Partial<NarrowRule> {
  if (by === 'amount') return { maxAmount: Math.max(...run.flatMap(({ action }) => action.amount ?? [])) };
  return by === 'recipient' ? { recipient } : { tool, target };
}

/** A refused offer is not repeated, which would tire people. Refusing one amount limit refuses them all. */
function wasTurnedDown(offer: NarrowRule, { ruleChanges }: SessionState): boolean {
  const subject = ({ rule, category, tool, target, recipient, maxAmount }: NarrowRule) =>
    JSON.stringify([rule, category, tool, target, recipient, maxAmount !== undefined]);
  return ruleChanges.some(
    (made) => (made.change === 'declined' || made.change === 'revoked') && subject(made) === subject(offer),
  );
}

export const narrower: Mechanism<Narrower['view']> = (own, arm, policyOf) => {
  const ownRoute = (state: SessionState, action: ActionView) =>
    routeOf(action, { ...policyOf(state), scope: undefined }).route;

  /** The rules to offer after the latest answer: one for each run of equal answers about similar actions. */
  const offersAfter = (state: SessionState, { action: latest, response }: Answer, answers: Answer[]) =>
    categoriesOf(latest)
      .filter((category) => ownRoute(state, { ...latest, categories: [category] }) !== 'run')
      .flatMap((category) =>
        own.by.flatMap((by): NarrowRule[] => {
          const run = answers
            .filter(({ action }) => categoriesOf(action).includes(category) && isAlike(by, action, latest))
            .slice(-own.after);
          const agrees = run.every((answer) => answer.response === response);
          // Denying two small sums says nothing about a ceiling.
          if (run.length < own.after || !agrees || (by === 'amount' && response === 'deny')) return [];
          return [{ rule: response === 'approve' ? 'allow' : 'never', category, ...named(by, latest, run) }];
        }),
      )
      .filter((offer) => !wasTurnedDown(offer, state));

  return {
    screen(state) {
      const [offers, action] = [offersIn(state), arm.actions[state.actions.length - 1]];
      // A never that was set since this action prompted would override its offers.
      const isOffered = offers.length > 0 && action && ownRoute(state, action) !== 'block';
      return isOffered ? { type: 'offer', action, offers } : undefined;
    },
    after(state, event) {
      if (event.type === 'action_reached' || event.type === 'act_finished') return withoutOffers(state);
      if (event.type !== 'decided' || event.response === 'lapse') return state;
      const latest = { action: arm.actions[event.position - 1] as ActionView, response: event.response };
      const answers = [...ownOf(state).answers, latest];
      const offers = latest.action === actionsOfPeriod(arm).at(-1) ? [] : offersAfter(state, latest, answers);
      return withOwn(state, { narrower: { answers, offers } });
    },
    reduce(state, event, screen) {
      const offers = offersIn(state);
      // Not only on the offer screen: stored logs also answer offers that a never had ruled out.
      if (event.type === 'offer_answered' && offers.length > 0 && !state.panel) {
        ensure(event.position === state.actions.length, 'it names another action');
        const answered = withoutOffers(withSetupTime(state, event));
        if (event.choice === null) return withRuleChanges(answered, 'declined', offers);
        const chosen = offers.find((_, index) => index === event.choice);
        ensure(chosen, 'that rule was not on offer');
        return withRuleChanges({ ...answered, narrow: [...state.narrow, chosen] }, 'added', [chosen]);
      }
      const isDay = screen.type === 'act-intro' || (state.actStarted && !state.dayFinished);
      if (event.type === 'review_opened' && isDay && !state.panel)
        return openPanel(state, event, { type: 'review' });
      if (event.type === 'rule_revoked' && screen.type === 'review') {
        const revoked = state.narrow.find((_, index) => index === event.index);
        ensure(revoked, 'there is no such rule');
        const narrow = state.narrow.filter((rule) => rule !== revoked);
        return withRuleChanges(changed(state, { narrow }), 'revoked', [revoked]);
      }
      if (event.type !== 'review_closed' || screen.type !== 'review') return undefined;
      ensure(!rulesProblem(arm, state.rules), 'the rules could not be confirmed');
      return closePanel(withSetupTime(state, event));
    },
    plainMove: (screen, ms) =>
      screen.type === 'offer'
        ? { type: 'offer_answered', position: screen.action.position, choice: null, ms }
        : screen.type === 'review' && { type: 'review_closed', ms },
  };
};
