import { useQuery } from '@tanstack/react-query';
import { fetchAll } from '../../api/fetch-records';
import { api, change } from '../shell/api';

const MOST_MARKED_AT_ONCE = 10_000;

/** Each read is audited, so this reads only when it is mounted and after a change, and keeps no copy. */
export const useRecruits = (slug: string) =>
  useQuery({
    queryKey: ['recruits', slug],
    queryFn: () => fetchAll((after) => api.call('read_recruitment_ids', { slug, after })),
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
    structuralSharing: false,
    gcTime: 0,
  });

export async function markPaid(
  slug: string,
  sessions: ReadonlyArray<{ participant_id: string }>,
  paid: boolean,
) {
  const ids = sessions.map(({ participant_id }) => participant_id);
  for (let from = 0; from < ids.length; from += MOST_MARKED_AT_ONCE)
    await change('mark_paid', { slug, participant_ids: ids.slice(from, from + MOST_MARKED_AT_ONCE), paid });
}
