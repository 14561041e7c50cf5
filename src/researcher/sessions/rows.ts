import { useQuery } from '@tanstack/react-query';
import { fetchSummaries } from '../../api/fetch-records';
import type { SessionSummary } from '../../api/researcher-contract';
import type { SessionOverview } from '../data/types';
import { useSessions } from '../data/use-study-data';
import { api } from '../shell/api';
import { useStudy } from '../shell/study';

/** `included` is undefined until the session has been replayed. */
export type SessionRow = Omit<SessionOverview, 'included'> & Partial<Pick<SessionOverview, 'included'>>;

/** Up to this many sessions, replay is so quick that listing summaries first would not help. */
const QUICKLY_REPLAYED = 500;

const unreplayed = (summary: SessionSummary): SessionRow => ({
  ...summary,
  last_step: summary.step ?? '',
  flags: [],
  exclusions: [],
  problem: null,
  duration_ms: null,
});

/** A large study is listed at once from its summaries, while its logs are fetched and replayed. */
export function useSessionRows() {
  const { slug, sessions } = useStudy();
  const { data, error, refetch } = useSessions(slug);
  const listed = useQuery({
    queryKey: ['session-summaries', slug],
    queryFn: async ({ signal }) => (await fetchSummaries(api, slug, { signal })).records.map(unreplayed),
    enabled: !data && sessions > QUICKLY_REPLAYED,
    structuralSharing: false,
    gcTime: 0,
  });
  const rows: SessionRow[] | undefined = data ?? (error ? undefined : listed.data);
  return { rows, isReplayed: data !== undefined, error, refetch };
}
