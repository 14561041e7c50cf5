import { mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import spawn from 'cross-spawn';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { version } from '../package.json';
import { crowdStudy, takePart } from '../src/cli/backend/testing/crowd';
import { runCommand, startServe } from '../src/cli/backend/testing/server-process';
import { scratchFolder } from '../src/testing/cli';

const scratch = scratchFolder();
afterAll(scratch.remove);

/** As from a user's shell: without the settings that `npm test` or `npx` hand down. */
function npm(args: string[], cwd: string) {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/.test(name)));
  const { status, stdout, stderr } = spawn.sync('npm', args, { cwd, env, encoding: 'utf8' });
  expect(status, stderr).toBe(0);
  return stdout;
}

function packed() {
  const [{ filename }] = JSON.parse(npm(['pack', '--json', '--pack-destination', scratch.path], '.'));
  return join(scratch.path, filename);
}

test.each([
  ['a tarball, globally', packed, true],
  ['a git URL, into a project', () => `git+${pathToFileURL(realpathSync('.'))}`, false],
])('installed from %s, serve runs the study', async (name, source, isGlobal) => {
  const cwd = join(scratch.path, name);
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{ "private": true }');
  const where = isGlobal ? ['--global', '--prefix', cwd] : [];
  npm(['install', ...where, '--prefer-offline', '--no-audit', '--no-fund', source()], cwd);
  const installed = join(npm(['root', ...where], cwd).trim(), 'oversight-lab');
  expect(readdirSync(installed)).not.toContain('src');

  const bin = join(cwd, isGlobal ? 'bin' : 'node_modules/.bin', 'oversight-lab');
  expect(spawn.sync(bin, ['--version'], { encoding: 'utf8' }).stdout.trim()).toBe(version);
  const server = await startServe([], { cli: bin, cwd });
  onTestFinished(() => server.stop('SIGKILL'));
  const file = crowdStudy();
  const person = await takePart({ urls: [server.url], file: { ...file, study: { id: 'travel-day' } } });

  for (const args of [
    ['doctor', server.url],
    ['new', 'four-ways'],
    ['demo', 'trust-repair'],
    ['export', 'travel-day', '--out', 'export'],
  ]) {
    expect(await runCommand(args, { cli: bin, cwd })).toMatchObject({ status: 0 });
  }
  expect(readFileSync(join(cwd, 'export', 'participants.csv'), 'utf8')).toContain(person.id);
});
