import { api, queryClient } from '../shell/api';

export type Library = Record<string, string>;

async function load(): Promise<Library> {
  const studies = (await api.call('list_library', {})).filter(({ kind }) => kind === 'study');
  const files = await Promise.all(studies.map(({ path }) => api.call('get_library_file', { path })));
  return Object.fromEntries(files.map(({ path, content }) => [path.split('/').at(-1), content]));
}

/** The shipped studies by file name, which is what `extends` can name in the console. */
export const fetchLibrary = () =>
  queryClient.fetchQuery({ queryKey: ['study-library'], queryFn: load, staleTime: Number.POSITIVE_INFINITY });
