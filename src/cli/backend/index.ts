import type { Caller } from '../../api/researcher-client';
import { InputError } from '../../core/input-error';
import { type BackendOptions, locate } from './options';

export { type BackendOptions, withBackendOptions } from './options';

/**
 * How a command reaches the API: a site, as a signed-in researcher, or with every right a data folder or
 * DATABASE_URL. Give the command its options with `withBackendOptions`.
 */
export async function withBackend<Result>(
  options: BackendOptions,
  work: (client: Caller) => Promise<Result>,
): Promise<Result> {
  if (options.url) {
    const client = await (await import('./site')).signInTo(options.url, options.email);
    return work(client).finally(() => client.signOut().catch(() => {}));
  }
  if (options.email) throw new InputError('--email goes with --url.');
  const [{ withDatabase }, { operatorOf }] = await Promise.all([import('./database'), import('./operator')]);
  return withDatabase(locate(options), async (database) => work(await operatorOf(database)));
}
