import type { SessionStatus } from '../../core/session/record';
import { EXCLUSION_LABELS, type Exclusion } from '../../core/tables/quality';
import { Badge, type Tone } from '../../ui';
import type { SessionRow } from './rows';

export const STATUSES: Record<SessionStatus, { label: string; tone: Tone }> = {
  active: { label: 'Taking part', tone: 'info' },
  completed: { label: 'Completed', tone: 'success' },
  expired: { label: 'Went quiet', tone: 'warning' },
  screened_out: { label: 'Screened out', tone: 'neutral' },
  failed_comprehension: { label: 'Failed comprehension', tone: 'neutral' },
  full: { label: 'Found no place', tone: 'neutral' },
  withdrawn: { label: 'Withdrew', tone: 'neutral' },
  erased: { label: 'Erased', tone: 'neutral' },
};

export function SessionBadge({ status }: { status: SessionStatus }) {
  return <Badge tone={STATUSES[status].tone}>{STATUSES[status].label}</Badge>;
}

export const isTombstone = (status: SessionStatus) => status === 'withdrawn' || status === 'erased';

/** Whether someone counts in the results and, if not, why. `included` is null for a test link, and without an assignment. */
export function standingOf({
  status,
  included,
  exclusions,
  test,
  apart,
}: Pick<SessionRow, 'status' | 'included' | 'exclusions' | 'test' | 'apart'>) {
  if (test === 'link') return 'Out: test link';
  if (included === undefined) return 'Replaying…';
  if (included === null) return 'Not assigned';
  if (included) return 'Included';
  if (apart) return apart === 'version' ? 'Out: in another sample' : 'Out: not assigned at random';
  if (status === 'active' && exclusions.join() === 'unfinished') return 'Not yet';
  return `Out: ${exclusions.map((reason) => EXCLUSION_LABELS[reason as Exclusion].toLowerCase()).join(', ')}`;
}
