import type { ApiError } from '../../api/api-error';
import type { BackendSettings } from '../../api/backend-settings';
import { createNodeClient } from '../../api/node-client';
import { studyLink } from '../../api/recruitment-links';
import type { ResearcherClient } from '../../api/researcher-client';
import { SCHEMA_VERSION } from '../../api/researcher-contract';
import { InputError } from '../../core/input-error';
import { DATA_SCHEMA } from '../../server/backup/catalogue';
import { backendOfPage } from '../../server/site/page';
import { shippedMigrations } from './database';
import { isPublicKey } from './keys';
import { rootOf } from './options';
import { backendOfSite, fetchPage, timedFetch } from './site';

export interface Finding {
  check: string;
  status: 'ok' | 'warning' | 'failed';
  message: string;
}

interface Deployment {
  site: string;
  backend: BackendSettings;
  client: ResearcherClient;
}

/** Says what it found, or throws what is wrong. */
type Check = (deployment: Deployment) => Promise<string | { warning: string }>;

const NO_STUDY = 'no-such-study';
/** A researcher's reads, one of each kind. None changes anything. */
const PRIVATE_CALLS = {
  list_studies: {},
  list_library: {},
  list_erasures: {},
  get_installation: {},
  get_draft: { slug: NO_STUDY },
  list_members: { slug: null },
  read_sessions: { slug: NO_STUDY },
  read_recruitment_ids: { slug: NO_STUDY },
};

const CHECKS: Record<string, Check> = {
  async 'Deep links'({ site }) {
    const { response, html } = await fetchPage(studyLink(site, NO_STUDY));
    if (!backendOfPage(html)) throw new InputError('The host does not answer /s/STUDY with index.html.');
    const [base = '', script = ''] = [/<base href="([^"]*)/, /<script [^>]*src="([^"]*)/].map(
      (tag) => tag.exec(html)?.[1],
    );
    const address = new URL(script, new URL(base, response.url)).href;
    if (!(await fetchPage(address)).response.headers.get('content-type')?.includes('javascript')) {
      throw new InputError(`${address} is missing. Was --public-url the address that the site is at?`);
    }
    return 'A study link opens the app.';
  },

  async Encryption({ site, backend }) {
    const plain = [site, backend.url].find((url) => url.startsWith('http:'));
    if (plain && site.startsWith('https:')) throw new InputError(`Browsers will refuse to call ${plain}.`);
    return plain
      ? { warning: 'It uses plain HTTP, which is fit only for a network you trust.' }
      : 'It uses HTTPS.';
  },

  async Key({ backend: { key } }) {
    if (key === 'public' || isPublicKey(key)) return 'The page holds no secret.';
    throw new InputError('The key in the page is not a public one. Revoke it now, and deploy again.');
  },

  async Schema({ client }) {
    const found = await client.call('schema_version', {}).catch((error: ApiError) => {
      if (error.status === 404) return 0;
      throw new InputError(`${error.message} A free Supabase project pauses when it is idle.`);
    });
    if (found === SCHEMA_VERSION) return `It is version ${found}, as this release expects.`;
    const cure = found < SCHEMA_VERSION ? 'Run `deploy`, or restart `serve`.' : 'Upgrade this command.';
    throw new InputError(`It is version ${found}, and this release expects ${SCHEMA_VERSION}. ${cure}`);
  },

  async Browsers({ site, backend: { url } }) {
    const { origin } = new URL(site);
    if (new URL(url).origin === origin) return 'The page and its backend share an origin.';
    const headers = {
      origin,
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'apikey',
    };
    const reply = await timedFetch(`${url}/rest/v1/rpc/study_entry`, { method: 'OPTIONS', headers }).catch(
      () => null,
    );
    if (reply?.ok && ['*', origin].includes(reply.headers.get('access-control-allow-origin') ?? '')) {
      return `The backend accepts calls from ${origin}.`;
    }
    throw new InputError(`The backend does not accept calls from pages at ${origin} (CORS).`);
  },

  async Privacy({ client: { supabase } }) {
    const created = new RegExp(`create (?:table|view) ${DATA_SCHEMA}\\.(\\w+)`, 'g');
    const tables = shippedMigrations().flatMap(({ sql }) =>
      [...sql.matchAll(created)].map(([, name = '']) => name),
    );
    const reads = tables.flatMap((table) =>
      ['public', DATA_SCHEMA].map(async (schema) => {
        const { status } = await supabase.schema(schema).from(table).select().limit(1);
        return { name: `${schema}.${table}`, status, isRefused: [401, 403, 404, 406].includes(status) };
      }),
    );
    const calls = Object.entries(PRIVATE_CALLS).map(async ([name, args]) => {
      const { status, error } = await supabase.rpc(name, args);
      return { name, status, isRefused: error?.code === '42501' };
    });
    const others = (await Promise.all([...reads, ...calls])).filter(({ isRefused }) => !isRefused);
    if (others.length === 0) {
      return `The public key is refused by all ${tables.length} tables, and by the ${calls.length} researcher functions tried.`;
    }
    const listed = others.slice(0, 8).map(({ name, status }) => `${name} (status ${status})`);
    throw new InputError(`The public key was not refused by ${listed.join(', ')}.`);
  },

  async 'Sign-up'({ backend: { url, key } }) {
    const reply = await timedFetch(`${url}/auth/v1/settings`, { headers: { apikey: key } }).catch(() => null);
    const settings = reply?.ok ? await reply.json().catch(() => null) : null;
    if (!settings?.external?.email)
      throw new InputError('Sign-in by e-mail and password is off, or not answering.');
    if (settings.disable_signup)
      return { warning: 'New accounts are off, so only existing ones can be invited.' };
    return settings.mailer_autoconfirm
      ? 'It does not depend on e-mail arriving.'
      : { warning: 'It waits for an e-mail that Supabase may never send. Turn "Confirm email" off.' };
  },

  async 'Test session'({ client }) {
    const { events, ending } = await client.call('round_trip', {});
    if (ending !== 'completed') throw new InputError(`It ended as ${ending}.`);
    return `It enrolled, stored ${events} events and completed, and was rolled back.`;
  },
};

/** Looks at a deployment as a stranger would, with nothing but its address. */
export async function* examine(url: URL): AsyncGenerator<Finding> {
  const site = rootOf(url);
  const backend = await backendOfSite(url);
  yield { check: 'Site', status: 'ok', message: `It answers, and its backend is ${backend.url}.` };
  const deployment = { site, backend, client: createNodeClient(backend, timedFetch) };
  for (const [check, run] of Object.entries(CHECKS)) {
    try {
      const found = await run(deployment);
      yield typeof found === 'string'
        ? { check, status: 'ok', message: found }
        : { check, status: 'warning', message: found.warning };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      yield { check, status: 'failed', message: error.message };
      // Without the schema, each later check would fail for that same reason.
      if (check === 'Schema') return;
    }
  }
}
