import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import type { BackendSettings } from '../../api/backend-settings';
import { createNodeClient } from '../../api/node-client';
import { InputError } from '../../core/input-error';
import { backendOfPage } from '../../server/site/page';
import { rootOf } from './options';

const TIMEOUT_MS = 30_000;

export const timedFetch: typeof fetch = (url, init) =>
  fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });

export async function fetchPage(url: string) {
  try {
    const response = await timedFetch(url);
    return { response, html: await response.text() };
  } catch (error) {
    const { cause, message } = error as Error & { cause?: NodeJS.ErrnoException };
    throw new InputError(`Cannot reach ${url}: ${cause?.message || cause?.code || message}.`);
  }
}

/** Reads where the site's backend is from its page, as a browser would. */
export async function backendOfSite(site: URL): Promise<BackendSettings> {
  const root = rootOf(site);
  const { response, html } = await fetchPage(`${root}/`);
  const found = backendOfPage(html);
  if (!found) {
    throw new InputError(
      `${root} is not an Oversight Lab site (status ${response.status}). Give the address that participants open.`,
    );
  }
  return { url: found.url || rootOf(new URL(response.url)), key: found.key || 'public' };
}

/** Never from the command line, which shell history and other users' process lists would show. */
async function passwordFor(email: string): Promise<string> {
  if (process.env.OVERSIGHT_LAB_PASSWORD) return process.env.OVERSIGHT_LAB_PASSWORD;
  if (!process.stdin.isTTY) throw new InputError(`Set OVERSIGHT_LAB_PASSWORD to the password of ${email}.`);
  const unseen = new Writable({ write: (_chunk, _encoding, done) => done() });
  const terminal = createInterface({ input: process.stdin, output: unseen, terminal: true });
  terminal.on('SIGINT', () => process.exit(130));
  process.stderr.write(`Password for ${email}: `);
  try {
    return await terminal.question('');
  } finally {
    terminal.close();
    process.stderr.write('\n');
  }
}

export async function signInTo(site: URL, email: string | undefined) {
  if (!email) throw new InputError('With --url, say whose account to use with --email.');
  const client = createNodeClient(await backendOfSite(site));
  await client.signIn(email, await passwordFor(email));
  return client;
}
