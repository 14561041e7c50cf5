import { useQuery } from '@tanstack/react-query';
import { create } from 'zustand';
import { inWorker } from './in-worker';
import type { SessionOverview } from './types';

const REFRESH_EVERY_MS = 5_000;

const refresh = (slug: string) => inWorker((worker) => worker.refresh(slug));

/** The study whose data stays as it was at a logged look, for as long as that look is on screen. */
export const useHeld = create<{ slug: string | null }>(() => ({ slug: null }));

/** Keeps the worker's copy of a study up to date. Put `revision` in the key of any query that reads it. */
export function useSnapshot(slug: string) {
  const held = useHeld((state) => state.slug === slug);
  return useQuery({
    queryKey: ['snapshot', slug],
    queryFn: () => refresh(slug),
    refetchInterval: REFRESH_EVERY_MS,
    enabled: !held,
  });
}

interface Sessions {
  revision: number;
  rows: SessionOverview[];
}

const rowsOf = ({ rows }: Sessions) => rows;

/** Every session with its flags and exclusions. The array stays the same until the data changes. */
export function useSessions(slug: string) {
  return useQuery({
    queryKey: ['sessions', slug],
    queryFn: async ({ client, queryKey }): Promise<Sessions> => {
      const { revision } = await refresh(slug);
      const known = client.getQueryData<Sessions>(queryKey);
      if (known?.revision === revision) return known;
      return { revision, rows: await inWorker((worker) => worker.sessions(slug)) };
    },
    select: rowsOf,
    structuralSharing: false,
    refetchInterval: REFRESH_EVERY_MS,
  });
}
