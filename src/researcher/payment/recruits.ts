import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { fetchRecruits } from '../../api/recruits';
import type { RecruitRow } from '../../api/researcher-contract';
import { plural, toast, toastError } from '../../ui';
import { inWorker } from '../data/in-worker';
import { api, queryClient, useCall } from '../shell/api';
import type { Amounts } from './ledger/payout';

const MOST_AT_ONCE = 10_000;
const LOOK_FOR_PAYMENTS_MS = 15_000;

/** Each read is audited, so this reads only when it is mounted and after a change, and keeps no copy. */
const recruitsQuery = (slug: string) => ({
  queryKey: ['recruits', slug],
  queryFn: () => fetchRecruits(api, slug, () => inWorker((worker) => worker.bonuses(slug))),
  refetchOnWindowFocus: false,
  refetchOnReconnect: false,
  structuralSharing: false,
  gcTime: 0,
});

/** The amounts, and how many are marked paid. It holds no IDs, so it can be read as often as needed. */
export const usePayment = (slug: string) =>
  useCall('get_payment', { slug }, { refetchInterval: LOOK_FOR_PAYMENTS_MS, gcTime: 0 });

export function useRecruits(slug: string) {
  const recruits = useQuery(recruitsQuery(slug));
  const paid = usePayment(slug).data?.paid;
  const isBehind = paid !== undefined && recruits.data?.filter(({ paid_at }) => paid_at).length !== paid;
  const { refetch } = recruits;
  useEffect(() => void (isBehind && refetch({ cancelRefetch: false })), [isBehind, refetch]);
  return recruits;
}

/** A copied list is used to pay people, so first check that the database still has them as unpaid. */
export async function requireStillUnpaid(slug: string, sessions: readonly Session[], amounts: Amounts) {
  const [recruits, payment] = await Promise.all([
    queryClient.fetchQuery(recruitsQuery(slug)),
    queryClient.fetchQuery({
      queryKey: ['get_payment', { slug }],
      queryFn: () => api.call('get_payment', { slug }),
    }),
  ]);
  const unpaid = new Set(
    recruits.filter(({ paid_at }) => !paid_at).map(({ participant_id }) => participant_id),
  );
  if (sessions.some(({ participant_id }) => !unpaid.has(participant_id)))
    throw new Error(
      'Some of these people have been marked meanwhile. The lists now leave them out: look again.',
    );
  if (payment.bonus_cents !== amounts.bonusCents || payment.reward_cents !== amounts.rewardCents)
    throw new Error('The amounts have been changed meanwhile. The lists now use the new ones: look again.');
}

/** An ID that was kept only for payment has no reason to stay once Prolific says that there will be none. */
export function useReleaseOfKeptIds(slug: string, rejected: readonly Session[]) {
  const named = rejected
    .slice(0, MOST_AT_ONCE)
    .map(({ participant_id }) => participant_id)
    .join();
  useEffect(() => {
    async function release() {
      const { erased } = await api.call('erase_kept_ids', { slug, participant_ids: named.split(',') });
      if (erased === 0) return;
      toast(
        `Erased ${plural(erased, 'ID')} kept only for payment, since Prolific shows the work as rejected.`,
      );
      await queryClient.invalidateQueries();
    }
    if (named) release().catch(toastError);
  }, [slug, named]);
}

export type Session = Pick<RecruitRow, 'participant_id'>;

/** The database refuses if any of them is already marked so, or if `amounts` are no longer the study's. */
export async function markPaid(slug: string, sessions: readonly Session[], paid: boolean, amounts?: Amounts) {
  const ids = sessions.map(({ participant_id }) => participant_id);
  const shared = { slug, paid, bonus_cents: amounts?.bonusCents, reward_cents: amounts?.rewardCents };
  try {
    for (let from = 0; from < ids.length; from += MOST_AT_ONCE)
      await api.call('mark_paid', {
        ...shared,
        participant_ids: ids.slice(from, from + MOST_AT_ONCE),
      });
  } finally {
    await queryClient.invalidateQueries();
  }
}
