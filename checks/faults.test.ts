import { spawnSync } from 'node:child_process';
import { rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { withBackend } from '../src/cli/backend';
import { pushStudy } from '../src/cli/backend/push';
import { crowdStudy } from '../src/cli/backend/testing/crowd';
import { assertExactlyOnce, keepBusy } from '../src/cli/backend/testing/faults';
import { surviveKills } from '../src/cli/backend/testing/kills';
import { runCommand, startServe } from '../src/cli/backend/testing/server-process';
import { scratchFolder } from '../src/testing/cli';

function newFolder() {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  return path;
}

test('every acknowledged event is there exactly once after kills under load', async () => {
  const { events, retries } = await surviveKills(newFolder(), 3);
  expect(events).toBeGreaterThan(1000);
  expect(retries).toBeGreaterThan(0);
});

test('a full disk refuses work, says so, loses none, can be exported from, and serves again once there is room', async ({
  skip,
}) => {
  const disk = newFolder();
  const { status } = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=300m', 'tmpfs', disk]);
  skip(status !== 0, 'It needs the right to mount a small disk.');
  onTestFinished(() => void spawnSync('umount', [disk]));

  const data = join(disk, 'data');
  const server = await startServe(['--data', data]);
  onTestFinished(() => server.stop('SIGKILL'));
  const file = crowdStudy();
  await withBackend({ data }, (client) => pushStudy(client, file, { open: true }));
  const load = keepBusy({ urls: [server.url], file });
  await load.untilMore('answered', 300);

  const filler = join(disk, 'filler');
  const { bavail, bsize } = statfsSync(disk);
  expect(() => writeFileSync(filler, Buffer.alloc(bavail * bsize + 1e6))).toThrow(/ENOSPC/);
  await load.untilMore('failed', 200);
  expect(server.output()).toMatch(/No space left/);
  expect((await fetch(`${server.url}/s/crowd`)).status).toBe(200);

  expect((await fetch(`${server.url}/health`)).status).toBe(503);
  const out = join(newFolder(), 'rescued.zip');
  expect(await runCommand(['export', 'demo', '--data', data, '--out', out])).toMatchObject({ status: 0 });

  rmSync(filler);
  await load.untilMore('answered', 1000);
  const people = await load.stop();
  await server.stop('SIGKILL');
  const events = await withBackend({ data }, (client) => assertExactlyOnce(client, 'crowd', people));
  expect(events).toBeGreaterThan(1000);
});
