import { useQuery } from '@tanstack/react-query';
import type { Remote } from 'comlink';
import { inWorker } from '../data/in-worker';
import type { DataWorker } from '../data/tasks';
import type { View } from './view';

/**
 * Asks the worker for something apart from the main results, and after them. While newer data is worked on, the last
 * answer stays in view, but never under other filters or another `subject`.
 */
export function useSideQuery<Answer>(
  { source, revision, filters, isStale }: View,
  subject: unknown,
  ask: (worker: Remote<DataWorker>) => Promise<Answer>,
) {
  const about = JSON.stringify(['slug' in source ? source.slug : source, filters, subject]);
  return useQuery<Answer>({
    queryKey: ['beside the dashboard', about, revision],
    queryFn: () => inWorker(ask),
    enabled: !isStale,
    placeholderData: (last, query) => (query?.queryKey[1] === about ? last : undefined),
    structuralSharing: false,
    staleTime: Infinity,
    gcTime: 10_000,
  });
}
