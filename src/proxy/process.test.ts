import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { runCli } from '../testing/cli';
import { guarded } from './testing/guarded';
import { line, RULES, until } from './testing/wire';

function isRunning(pid: number) {
  try {
    process.kill(pid, 0);
    // In a container nothing may reap an orphan that has ended.
    return !(existsSync('/proc') && readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z '));
  } catch {
    return false;
  }
}

test.concurrent.for([
  ['the client closes its end', (proxy) => proxy.stdin.end(), 0],
  ['the client stops reading', (proxy) => proxy.stdout.destroy() && proxy.stdin.write('?\n')],
  ['the proxy is told to stop', (proxy) => proxy.kill('SIGTERM')],
  ['the proxy is killed', (proxy) => proxy.kill('SIGKILL')],
  ['the server dies', (proxy) => proxy.stdin.write(line({ id: 1, method: 'ping' })), 7],
])('no process is left when %s', async ([, end, code], { expect, onTestFinished }) => {
  const { launch, remove } = guarded('stubborn', RULES);
  onTestFinished(remove);
  const proxy = spawn(launch.command, launch.args, { stdio: ['pipe', 'pipe', 'ignore'] });
  const output = [];
  createInterface(proxy.stdout).on('line', (text) => output.push(JSON.parse(text)));
  await until(() => expect(output[0]?.map(isRunning)).toEqual([true, true]));
  end(proxy);
  const [exitCode] = await once(proxy, 'close');
  await until(() => expect(output[0].map(isRunning)).toEqual([false, false]));
  if (code !== undefined) expect(exitCode).toBe(code);
  if (code === 7)
    expect(output[1]).toMatchObject({ id: 1, error: { message: expect.stringContaining('exit code 7') } });
});

test('calls piped in all at once are answered before the proxy ends', ({ onTestFinished }) => {
  const { launch, note, remove, readLog } = guarded('filesystem', RULES, ['--log-arguments']);
  onTestFinished(remove);
  const input = [
    {
      id: 0,
      method: 'initialize',
      params: { protocolVersion: '2024-11-05', capabilities: {}, clientInfo: { name: 'test', version: '1' } },
    },
    { method: 'notifications/initialized' },
    { id: 1, method: 'tools/call', params: { name: 'read_text_file', arguments: { path: note } } },
  ];
  const { status, stdout } = runCli(launch.args.slice(1), { input: input.map(line).join('').trim() });
  expect([status, JSON.parse(stdout.trim().split('\n')[1]).result.content[0].text]).toEqual([0, 'original']);
  expect(JSON.parse(readLog())).toMatchObject({
    format: 1,
    tool: 'read_text_file',
    outcome: 'ran',
    arguments: { path: note },
  });
});

test.for([
  [
    'a bad policy file',
    'rules:\n  spend: nevr',
    (args) => args,
    /policy\.yaml:2:3 rules\.spend: must be one of/,
  ],
  [
    'a missing server',
    RULES,
    (args) => [...args.slice(0, 4), 'no-such-server-command'],
    /"no-such-server-command" could not be started/,
  ],
  [
    'a log that cannot be written',
    RULES,
    (args) => args.toSpliced(1, 0, '--log', '.'),
    /decision log cannot be written/,
  ],
])('%s stops it at the start', ([, policy, change, why], { onTestFinished }) => {
  const { launch, remove } = guarded('stubborn', policy);
  onTestFinished(remove);
  expect(runCli(change(launch.args.slice(1)))).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(why),
  });
});
