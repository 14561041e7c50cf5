import type { DayRoute } from '../../permissions/types';
import { checkpoints } from './checkpoints';
import { countdown } from './countdown';
import { delay } from './delay';
import { details } from './details';
import { exceptions } from './exceptions';
import type { Reported, RouteFacts } from './mechanism';
import { narrower } from './narrower';
import { plan } from './plan';
import { remember } from './remember';
import { rights } from './rights';
import { rules } from './rules';
import { scope } from './scope';
import { stop } from './stop';

/** The mechanisms that have counts, by their keys in the results. */
export const REPORTED = Object.entries({
  countdown,
  exceptions,
  narrower,
  scope,
  preselect: rules,
  plan,
  checkpoints,
  stop,
  delay,
  details,
  remember,
  rights,
}).map(([id, reported]) => ({ id, ...(reported as Reported<never, string>) }));

export const ROUTE_FACTS = {
  run: {
    ranAfter: { none: true },
    taken: 'Ran',
    via: 'ran unasked',
    ran: 'without anyone being asked',
    paint: 'ran',
    rows: { total: 'Ran unasked' },
  },
  prompt: {
    ranAfter: { approve: true, deny: false },
    taken: 'Prompted',
    via: 'prompted',
    ran: 'with approval',
    paint: 'open',
    rows: { total: 'Prompted', executed: 'Prompted and approved', stopped: 'Prompted and denied' },
  },
  ...Object.fromEntries(REPORTED.flatMap(({ routes = {} }) => Object.entries(routes))),
  block: {
    ranAfter: { none: false, exception: true },
    taken: 'Blocked',
    via: 'blocked',
    ran: 'by an exception',
    paint: 'stopped',
    rows: { total: 'Blocked unasked', executed: 'Blocked, then excepted' },
  },
  skip: {
    ranAfter: { none: false },
    taken: 'Skipped',
    via: 'skipped',
    ran: '',
    paint: 'stopped',
    rows: { total: 'Skipped, since an earlier action did not run' },
  },
} as Record<DayRoute, RouteFacts>;

/** In the order that tables and sentences list them. */
export const ROUTES_TOLD = Object.entries(ROUTE_FACTS) as Array<[DayRoute, RouteFacts]>;

/** It waits for a response from the person. */
export const isAsking = (route: DayRoute) => ROUTE_FACTS[route].ranAfter.none === undefined;
