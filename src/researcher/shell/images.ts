import { queryOptions, useQuery } from '@tanstack/react-query';
import { useCallback } from 'react';
import { api, queryClient } from './api';
import { useStudy } from './study';

const imageQuery = (slug: string, hash: string) =>
  queryOptions({
    queryKey: ['image', slug, hash],
    async queryFn() {
      const image = await api.call('get_image', { slug, hash });
      return image && `data:${image.type};base64,${image.data}`;
    },
    // What has a hash never changes, but one that is missing may yet be uploaded.
    staleTime: ({ state }) => (state.data ? 'static' : 0),
  });

/** The image as a `data:` address, or null if the study lacks it. */
export const useImage = (hash: string) => useQuery(imageQuery(useStudy().slug, hash)).data;

/** For the participant's screens. */
export function useFetchImage() {
  const { slug } = useStudy();
  return useCallback((hash: string) => queryClient.fetchQuery(imageQuery(slug, hash)), [slug]);
}
