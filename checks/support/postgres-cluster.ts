import { execFileSync } from 'node:child_process';
import { chownSync } from 'node:fs';
import { join } from 'node:path';
import { openPostgres } from '../../src/server/database/postgres';
import { listen } from '../../src/server/listen';
import { scratchFolder } from '../../src/testing/cli';

/** A cluster to stop and start at will, from the same programs as the one at TEST_DATABASE_URL. */
export async function ownCluster() {
  const shared = await openPostgres(process.env.TEST_DATABASE_URL);
  const [{ setting: bin }] = await shared.query(`select setting from pg_config where name = 'BINDIR'`);
  await shared.close();
  const probe = await listen(() => {}, 0, '127.0.0.1');
  await probe.close();

  const { path, remove } = scratchFolder();
  // PostgreSQL will not run as root.
  const idOf = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  const user = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
  if (user) chownSync(path, user.uid, user.gid);
  const run = (program, ...args) =>
    execFileSync(join(bin, program), ['-D', join(path, 'data'), ...args], {
      cwd: path,
      stdio: 'ignore',
      ...user,
    });

  run(
    'initdb',
    '--auth',
    'trust',
    '--username',
    'postgres',
    '--encoding',
    'UTF8',
    '--locale',
    'C',
    '--no-sync',
  );
  const start = () =>
    run('pg_ctl', 'start', '--wait', '--log', 'log', '--options', `-p ${probe.port} -k ${path}`);
  const crash = () => run('pg_ctl', 'stop', '--mode', 'immediate');
  start();
  return {
    urlOf: (role, database) => `postgres://${role}@127.0.0.1:${probe.port}/${database}`,
    start,
    crash,
    remove() {
      try {
        crash();
      } finally {
        remove();
      }
    },
  };
}
