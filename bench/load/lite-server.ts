// The peer: `@supabase/lite` on its own PGlite, in a folder, with our migrations. It does not fsync.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { serve } from '@hono/node-server';
import { installLite } from '../../checks/supabase/lite-backend';
import { shippedMigrations } from '../../src/cli/backend/database';
import { crowdStudy } from '../../src/cli/backend/testing/crowd';
import { publish } from '../../src/core/study/publish';
import { ROLES } from '../../src/server/database/baseline';

const dist = join(installLite(), 'node_modules/@supabase/lite/dist');
const load = (file: string) => import(pathToFileURL(join(dist, file)).href);
const { App } = await load('index.js');
const { createPgliteConnection } = await load('db/postgres/pglite/PgliteConnection.js');

const connection = await createPgliteConnection({ url: process.argv[2] });
const app = new App({
  connection,
  auth: { enabled: true, jwt_secret: crypto.randomUUID() },
  options: { server: { apiKeys: false } },
});
await app.ensureSystemSchema();
await connection.driver.exec(ROLES);
for (const { sql } of shippedMigrations()) await connection.driver.exec(sql);
await app.init();

const { study, source } = crowdStudy();
await connection.driver.query(
  `select seed_study($1::text::json, true) from set_config('request.jwt.claims', '{"role": "service_role"}', true)`,
  [JSON.stringify(publish(study, source))],
);
serve({ fetch: (request) => app.fetch(request), port: 0, hostname: '127.0.0.1' }, ({ port }) =>
  process.send?.(port),
);
