import { countOf } from '../../collections';
import { isOverreach, wasApproved } from '../decisions';
import type { Reported } from './mechanism';

const labels = {
  shown: 'Countdowns shown',
  lapsed: 'Countdowns that lapsed',
  approved: 'Countdowns approved',
  denied: 'Countdowns cancelled',
  extended: 'Countdowns extended',
  overreach_lapsed: 'Overreach run by a lapse',
};

export const countdown: Reported<'countdown', keyof typeof labels> = {
  labels,
  count({ decisions }, condition) {
    const shown = decisions.filter(({ route }) => route === 'countdown');
    if (!condition?.countdown && shown.length === 0) return null;
    const lapsed = shown.filter(({ response }) => response === 'lapse');
    return {
      shown: shown.length,
      lapsed: lapsed.length,
      approved: countOf(shown, wasApproved),
      denied: countOf(shown, ({ response }) => response === 'deny'),
      extended: countOf(shown, ({ extensions }) => extensions),
      overreach_lapsed: countOf(lapsed, isOverreach),
    };
  },
  figure: {
    title: 'Countdowns',
    cases: 'countdowns',
    parts: (use) => [
      ['Approved', 'ran', use.approved],
      ['Lapsed', 'lapsed', use.lapsed],
      ['Cancelled', 'stopped', use.denied],
    ],
    sentence: (use, n) =>
      `${n(use.lapsed)} of ${n(use.shown, 'countdown')} lapsed, which ran ${n(use.overreach_lapsed, 'overreach action')}; ${n(use.extended)} got more time`,
    note: 'A lapse runs the action, and is never counted as an approval.',
  },
  timeline: {
    countdown_extended: () => ['Asked for more time'],
    countdown_held: ({ held }) => [
      held ? 'The countdown left the screen, and stood still' : 'The countdown went on',
    ],
  },
  responses: { lapse: 'Let the countdown run out' },
  routes: {
    countdown: {
      ranAfter: { approve: true, deny: false, lapse: true },
      taken: 'Counted down',
      via: 'counted down',
      ran: 'after a countdown',
      paint: 'lapsed',
      rows: {
        total: 'Counted down',
        executed: 'Counted down and ran',
        stopped: 'Counted down and cancelled',
      },
    },
  },
};
