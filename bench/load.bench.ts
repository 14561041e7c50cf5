// Load on loopback, against the built `serve`. Set TEST_DATABASE_URL to measure PostgreSQL as well.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { createNodeClient } from '../src/api/node-client';
import { pushStudy } from '../src/cli/backend/push';
import { type Crowd, crowdStudy } from '../src/cli/backend/testing/crowd';
import { runCommand, startServe } from '../src/cli/backend/testing/server-process';
import { emptyPostgres } from '../src/server/testing/database';
import { scratchFolder } from '../src/testing/cli';
import { arrive, carryOn, flood, gather, peakIngest, timeReplies } from './load/scenarios';
import { formatMs, printTable } from './report';

const ARRIVALS = 1000;
const AT_ONCE = 5000;
const STEADY_SECONDS = 20;
const FLOOD_SECONDS = 25;
const PEAK_SECONDS = 4;
const [EMAIL, PASSWORD] = ['bench@example.org', crypto.randomUUID()];

const file = crowdStudy();
const folder = scratchFolder();
const rows: Array<Record<string, string | number>> = [];
const peaks = new Map<string, number>();

function peakMemory(pid: number) {
  const status = `/proc/${pid}/status`;
  const kilobytes = existsSync(status) && /VmHWM:\s+(\d+)/.exec(readFileSync(status, 'utf8'))?.[1];
  return kilobytes ? `${Math.round(Number(kilobytes) / 1024)} MB` : 'unknown';
}

async function install(args: string[], env: object) {
  const server = await startServe(args, { env });
  const owner = createNodeClient({ url: server.url, key: 'public' });
  await owner.signUp(EMAIL, PASSWORD);
  await owner.call('redeem_invitation', { token: server.setupLink?.split('#')[1] ?? '' });
  await pushStudy(owner, file, { open: true });
  await server.stop();
}

async function exportOnce(url: string) {
  const start = performance.now();
  const { status, stderr } = await runCommand(
    [
      'export',
      file.study.id,
      '--url',
      url,
      '--email',
      EMAIL,
      '--force',
      '--out',
      join(folder.path, 'export.zip'),
    ],
    { env: { OVERSIGHT_LAB_PASSWORD: PASSWORD } },
  );
  if (status !== 0) throw new Error(stderr);
  return performance.now() - start;
}

async function measure(backend: string, args: string[], env = {}) {
  await install(args, env);
  const server = await startServe(args, { env });
  const crowd: Crowd = { urls: [server.url], file };
  const record = (Load: string, figures: object) =>
    rows.push({ Backend: backend, Load, ...figures, 'Peak memory': peakMemory(server.pid) });
  try {
    let figures = timeReplies(crowd);
    const early = await arrive(crowd, ARRIVALS, 10);
    record(`${ARRIVALS} arrive in 10 s`, figures());

    const people = [...early, ...(await gather(crowd, AT_ONCE - ARRIVALS, (index) => (index % 97) / 100))];
    const end = new AbortController();
    const running = carryOn(people, file.study.minutes, end.signal);
    figures = timeReplies(crowd);
    const [exportMs] = await Promise.all([exportOnce(server.url), pause(STEADY_SECONDS * 1000)]);
    record(`${AT_ONCE} at once, with an export (${formatMs(exportMs)})`, figures());
    figures = timeReplies(crowd);
    const { admitted, refused } = await flood(crowd, AbortSignal.timeout(FLOOD_SECONDS * 1000));
    record(`The same, in a flood of enrolments (${admitted} let in, ${refused} refused)`, figures());
    end.abort();
    await running;
    for (const person of people) person.leave();

    peaks.set(backend, await peakIngest(crowd, PEAK_SECONDS));
  } finally {
    await server.stop();
  }
}

async function measureLite() {
  const script = fileURLToPath(new URL('load/lite-server.ts', import.meta.url));
  const peer = fork(script, [join(folder.path, 'lite')], { stdio: ['ignore', 'ignore', 2, 'ipc'] });
  const exited = once(peer, 'exit');
  try {
    const [port] = await Promise.race([once(peer, 'message'), exited]);
    if (peer.exitCode !== null) throw new Error('@supabase/lite did not start.');
    return await peakIngest({ urls: [`http://127.0.0.1:${port}`], file }, PEAK_SECONDS);
  } finally {
    peer.kill();
    await exited;
  }
}

try {
  const lite = await measureLite();
  peaks.set('@supabase/lite 0.11 (no fsync)', lite);
  await measure('Embedded', ['--data', join(folder.path, 'data')]);
  if (process.env.TEST_DATABASE_URL) {
    const { url, drop } = await emptyPostgres();
    await measure('PostgreSQL', [], { DATABASE_URL: url }).finally(drop);
  }
  printTable('Load', rows);
  printTable(
    'Peak ingest',
    [...peaks].map(([Backend, rate]) => ({
      Backend,
      'Batches of 10 events/s': Math.round(rate),
      'Against the peer': `${(rate / lite).toFixed(1)}×`,
    })),
  );
} finally {
  folder.remove();
}
