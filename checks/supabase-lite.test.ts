import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import spawn from 'cross-spawn';
import { expect, test } from 'vitest';
import { installLite } from './supabase/lite-backend';

const inProject = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));

test('the API tests, which call every function, pass through @supabase/lite on PostgreSQL', async () => {
  installLite();
  const run = spawn(
    process.execPath,
    [inProject('node_modules/vitest/vitest.mjs'), 'run', 'supabase/tests', '--silent'],
    {
      cwd: inProject(''),
      env: { ...process.env, DO_NOT_TRACK: '1', TEST_BACKEND: inProject('checks/supabase/lite-backend.ts') },
      stdio: ['ignore', 'inherit', 'inherit'],
    },
  );
  expect(await once(run, 'exit')).toEqual([0, null]);
});
