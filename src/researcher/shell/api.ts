import { QueryClient, type UseQueryOptions, useQuery } from '@tanstack/react-query';
import { ApiError } from '../../api/api-error';
import { pageBackend } from '../../api/backend-settings';
import { createResearcherClient } from '../../api/researcher-client';
import type { ArgsOf, ResearcherFunctions, ResultOf } from '../../api/researcher-contract';

type Name = keyof ResearcherFunctions;

export const api = createResearcherClient(pageBackend());

export const queryClient = new QueryClient({
  defaultOptions: {
    // The backend may be on this machine, so being offline is no reason to wait.
    queries: {
      networkMode: 'always',
      retry: (failures, error) => failures < 2 && error instanceof ApiError && error.retryable,
    },
    mutations: { networkMode: 'always' },
  },
});

/** Poll the queries that show whether someone still has access, so that an open tab notices losing it. */
for (const name of ['get_account', 'list_studies', 'get_study'] satisfies Name[]) {
  queryClient.setQueryDefaults([name], { refetchInterval: 10_000 });
}

/** Reads through the cache, under the key `[name, args]`. */
export function useCall<N extends Name>(
  name: N,
  args: ArgsOf<N>,
  options?: Omit<UseQueryOptions<ResultOf<N>>, 'queryKey' | 'queryFn'>,
) {
  return useQuery({ queryKey: [name, args], queryFn: () => api.call(name, args), ...options });
}

/** Makes a change, and resolves once every query on screen shows it. */
export async function change<N extends Name>(name: N, args: ArgsOf<N>): Promise<ResultOf<N>> {
  const result = await api.call(name, args).catch((error) => {
    // A refusal often means that the page is out of date.
    if (error instanceof ApiError && !error.retryable) void queryClient.invalidateQueries();
    throw error;
  });
  await queryClient.invalidateQueries();
  return result;
}
