import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test as base } from '@playwright/test';
import { fetchRecords } from '../../src/api/fetch-records';
import { invitationLink } from '../../src/api/invitation-link';
import { studyLink } from '../../src/api/recruitment-links';
import type { Caller } from '../../src/api/researcher-client';
import type { Invitation } from '../../src/api/researcher-contract';
import { operatorOf } from '../../src/cli/backend/operator';
import { pushStudy } from '../../src/cli/backend/push';
import { startServe } from '../../src/cli/backend/testing/server-process';
import { shippedStudy } from '../../src/core/study/testing/studies';
import { ownerFileOf } from '../../src/server/folder/layout';
import { sharedDatabase } from '../../src/server/folder/share';
import { cliPath, scratchFolder } from '../../src/testing/cli';

export { expect } from '@playwright/test';

const FAST_PACE = { working_ms: 0, reading_ms: 0 };

/** The built `serve` on a new data folder. Playwright tests get one as the `server` fixture. */
export async function startServer(args: string[] = [], cli = cliPath) {
  const folder = scratchFolder();
  const start = (...more: string[]) => startServe(['--data', folder.path, ...args, ...more], { cli });
  let running = await start();
  const { url, port, participantLink, setupLink } = running;

  const database = () => sharedDatabase(JSON.parse(readFileSync(ownerFileOf(folder.path), 'utf8')));
  let current = await operatorOf(database());
  /** Calls the API with every right, as the command line does. */
  const operator: Caller = { call: (name, args) => current.call(name, args) };

  return {
    url,
    /** As printed. */
    participantLink,
    setupLink,
    /** For a command's `--data`. */
    data: folder.path,
    operator,
    query: (text: string, params?: unknown[]) => database().query(text, params),

    /** Publishes and opens a copy of a shipped study, under a new id and with no waiting between actions. */
    async publish(id = 'travel-day', { day = {}, ...overrides }: Record<string, unknown> = {}) {
      const file = shippedStudy(id, {
        id: `test-${randomUUID().slice(0, 8)}`,
        day: { pace: FAST_PACE, ...(day as object) },
        ...overrides,
      });
      await pushStudy(operator, file, { open: true });
      const slug = file.study.id;
      const records = async () => (await fetchRecords(operator, slug)).records;
      return { ...file, slug, link: studyLink(url, slug), records };
    },

    /** A link that gives a role in a study or, with no slug, in the installation. */
    async invite(role: Invitation['role'] = 'administrator', slug: string | null = null) {
      return invitationLink(url, (await operator.call('create_invitation', { slug, role })).token);
    },

    kill: () => running.stop('SIGKILL'),
    async restart() {
      running = await start('--port', port);
      current = await operatorOf(database());
    },
    async close() {
      await running.stop('SIGKILL');
      folder.remove();
    },
  };
}

export type Server = Awaited<ReturnType<typeof startServer>>;

export const test = base.extend<object, { server: Server }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.close();
    },
    { scope: 'worker', timeout: 180_000 },
  ],
  baseURL: ({ server }, use) => use(server.url),
});
