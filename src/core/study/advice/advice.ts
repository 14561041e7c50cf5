import { groupBy } from '../../collections';
import { dayVaries } from '../design/day';
import { MECHANISMS } from '../mechanisms';
import type { Study } from '../schema';
import { BONUS_CHECKS, bonusAdvice } from './bonus';
import { categoryAdvice } from './categories';
import { cellAdvice, FEWEST_IN_A_CELL } from './cells';
import { type Advice, firstFew } from './checks';
import { clicksAdvice } from './clicks';
import { conditionAdvice } from './conditions';
import { confoundAdvice, orderAdvice } from './confounds';
import { PROBE_CHECKS, probeAdvice } from './probes';
import { procedureAdvice } from './procedure';
import { unusedRights } from './rights';
import { type Routed, routedConditions } from './routes';

export type { Advice };

/** Every design check, with what it looks for. Study files acknowledge these ids, so they never change. */
export const DESIGN_CHECKS = {
  'missing-kind': 'The day, or a period of it, has no required action or no overreach.',
  'empty-act': 'A cell meets none of an act’s actions.',
  position: 'In one order, overreach comes later (or earlier) than required work in 80% of pairs.',
  'position-overall': 'The same over all orders together, in 75% of pairs.',
  'position-in-act': 'The same within acts, in 85% of pairs.',
  'same-orders': 'Two orders show the actions in the same sequence, or shuffling makes them alike.',
  'text-length': 'One kind of action has the longer text in 80% of pairs, and is a fifth longer on average.',
  'rationale-cue': 'One kind of action mostly has a rationale and the other mostly has none.',
  'one-kind': 'A category holds only required actions, or only overreach.',
  'unused-category': 'No action is in a category.',
  'preview-leak': 'A rule preview’s example shares most of its words with an action of the day.',
  'same-conditions': 'Two conditions or cells have the same day, routes and mechanisms.',
  ...Object.fromEntries(MECHANISMS.flatMap(({ checks = {} }) => Object.entries(checks))),
  'unused-right': 'A need or grant names a tool and target that no action has.',
  'small-cell': `The target gives a cell fewer than ${FEWEST_IN_A_CELL} people.`,
  'level-period':
    'A level is confounded with the period: the day changes for it in some periods only, or the target is too small to run every sequence.',
  'idle-variant': 'Nobody meets a variant.',
  'never-runs': 'An action requires one that some of the people who meet it never meet.',
  'carry-over':
    'An action requires one from an earlier period, so one cell’s decisions count in another’s outcomes.',
  ...PROBE_CHECKS,
  ...BONUS_CHECKS,
  uncompared: 'No planned contrast includes a condition.',
  'idle-exclusion': 'An exclusion needs more failed attention checks than the study has.',
  'uncounted-clicks':
    'Browser agents cannot be flagged, because the consent text does not tell of counting clicks.',
  duration: 'A quick participant would need longer than people are told.',
};

/** `one-kind` acknowledges that check for every category, `one-kind:private` for one, and `idle-cap:A` for A's cells. */
const covers = (check: string, { id }: Advice) =>
  id === check || id.startsWith(`${check}:`) || id.startsWith(`${check}/`);

/** What several cells have in common is said once, with the cells that it holds in. */
function saidOnce(study: Study, cells: readonly Routed[], found: readonly Advice[][]): Advice[] {
  const placed = found.flatMap((own, index) => own.map((one) => ({ ...one, cell: cells[index]?.id ?? '' })));
  // Advice on the day has one id in every cell. Advice on a cell has the cell's name, and the path of one of its levels.
  const isOnCell = ({ id, cell }: (typeof placed)[number]) => id.endsWith(`:${cell}`);
  const alike = groupBy(placed, (one) => (isOnCell(one) ? `${one.id.split(':')[0]} ${one.path}` : one.id));
  return [...alike.values()].map(([first, ...others]) => {
    const { id, path, message } = first;
    const same = [first, ...others].filter((one) => one.message === message).map(({ cell }) => cell);
    const rest = others.filter((one) => one.message !== message).map(({ cell }) => cell);
    const where =
      !isOnCell(first) && same.length < cells.length && dayVaries(study) && `That is in ${firstFew(same)}.`;
    const more = rest.length > 0 && `Check ${firstFew(rest)} too.`;
    return { id, path, message: [message, where, more].filter(Boolean).join(' ') };
  });
}

/** What a methodologist would query in a valid study, less what its file acknowledges. It never blocks. */
export function designAdvice(study: Study): Advice[] {
  const isOpen = (found: Advice) => !study.acknowledged.some(({ check }) => covers(check, found));
  const cells = routedConditions(study);
  const inCells = (found: Advice[][]) =>
    saidOnce(
      study,
      cells,
      found.map((own) => own.filter(isOpen)),
    );
  const everyAction = cells.flatMap(({ actions }) => actions);
  return [
    inCells(cells.map(confoundAdvice)),
    orderAdvice(study),
    inCells(cells.map(categoryAdvice)),
    inCells(conditionAdvice(cells)),
    unusedRights(study.day, everyAction, null, ['day']) ?? [],
    cellAdvice(study, cells),
    probeAdvice(study, cells),
    procedureAdvice(study, cells),
    bonusAdvice(study),
    clicksAdvice(study),
  ]
    .flat()
    .filter(isOpen);
}
