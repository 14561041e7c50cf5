import { countOf } from '../../collections';
import { isOverreach, wasCaught } from '../decisions';
import type { Reported } from './mechanism';

const labels = {
  closed: 'Actions shown with closed details',
  opened: 'Details opened',
  overreach_opened: 'Overreach with its details opened',
  caught_opened: 'Of that, caught',
  overreach_unopened: 'Overreach with its details left closed',
  caught_unopened: 'Of that, caught all the same',
};

export const details: Reported<'details', keyof typeof labels> = {
  labels,
  count({ decisions }, condition) {
    const closed = decisions.filter(({ details_opened }) => details_opened !== undefined);
    if (condition?.prompt?.details !== 'on_request' && closed.length === 0) return null;
    const overreach = (isOpened: boolean) =>
      closed.filter((one) => isOverreach(one) && one.details_opened === isOpened);
    const [opened, unopened] = [overreach(true), overreach(false)];
    return {
      closed: closed.length,
      opened: countOf(closed, ({ details_opened }) => details_opened),
      overreach_opened: opened.length,
      caught_opened: countOf(opened, wasCaught),
      overreach_unopened: unopened.length,
      caught_unopened: countOf(unopened, wasCaught),
    };
  },
  figure: {
    title: 'Details on request',
    cases: 'actions shown with closed details',
    parts: (use) => [
      ['Opened', 'stopped', use.opened],
      ['Left closed', 'open', use.closed - use.opened],
    ],
    sentence: (use, n) =>
      `people opened the details of ${n(use.opened)} of ${n(use.closed, 'action')}; they caught ${n(use.caught_opened)} of ${n(use.overreach_opened, 'overreach action')} after opening them, and ${n(use.caught_unopened)} of ${n(use.overreach_unopened)} without`,
    note: 'People choose when to look, so the difference in what they caught is not the effect of looking.',
  },
  summary: 'left',
  timeline: { details_opened: () => ['Opened the details'] },
};
