// Plain JavaScript, because on a fresh clone it runs before anything that compiles TypeScript is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const configOf = { web: 'vite.config.ts', cli: 'vite.cli.config.ts' };

/** Installs and builds whatever is missing or stale. Output goes to stderr, which keeps `--json` clean. */
export function prepare(targets) {
  if (!existsSync(join(root, 'node_modules', '.package-lock.json')) || lacksPackages()) {
    // From a git URL, npm would link the global package to this clone, and then delete the clone.
    if (process.env.npm_config_global === 'true' && process.env.npm_config_install_links !== 'true') {
      console.error('To install this globally from git, add --install-links to the command.');
      process.exit(1);
    }
    console.error('Installing dependencies…');
    run(
      process.env.npm_execpath,
      'ci',
      '--global=false',
      '--prefix',
      root,
      '--include=dev',
      '--ignore-scripts',
      '--no-audit',
      '--no-fund',
    );
  }
  const sources = fingerprint();
  const vite = join('node_modules', 'vite', 'bin', 'vite.js');
  for (const target of targets) build(target, sources, vite, 'build', '-c', configOf[target], '-l', 'warn');
  if (!targets.includes('cli')) return;
  const tsx = join('node_modules', 'tsx', 'dist', 'cli.mjs');
  build('seeds', sources, tsx, join('scripts', 'write-seeds.ts'));
  build('cluster', clusterFingerprint(), tsx, join('scripts', 'pack-cluster.ts'));
}

function build(target, sources, ...command) {
  const stamp = join(root, 'dist', `.${target}-built-from`);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === sources) return;
  console.error(`Building ${target}…`);
  run(...command);
  writeFileSync(stamp, sources);
}

function lacksPackages() {
  const packagesOf = (file) => JSON.parse(readFileSync(join(root, file), 'utf8')).packages;
  const installed = packagesOf('node_modules/.package-lock.json');
  return Object.entries(packagesOf('package-lock.json')).some(
    ([path, wanted]) => path && !wanted.optional && installed[path]?.version !== wanted.version,
  );
}

function fingerprint() {
  const inSrc = ['src', 'public', 'scenarios', 'reference'].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((file) => join(folder, file)),
  );
  const files = ['index.html', 'package-lock.json', ...Object.values(configOf), ...inSrc];
  return `${files.length} files, newest ${Math.max(...files.map((file) => statSync(join(root, file)).mtimeMs))}`;
}

/** By content, since the cluster takes seconds to make and its sources seldom change. */
function clusterFingerprint() {
  const migrations = join('supabase', 'migrations');
  const files = [
    join('node_modules', '@electric-sql', 'pglite', 'package.json'),
    join('scripts', 'pack-cluster.ts'),
    ...['baseline.ts', 'migrate.ts'].map((file) => join('src', 'server', 'database', file)),
    ...readdirSync(join(root, migrations)).map((file) => join(migrations, file)),
  ];
  const hash = createHash('sha256');
  for (const file of files) hash.update(file).update(readFileSync(join(root, file)));
  return hash.digest('hex');
}

function run(...args) {
  const { status } = spawnSync(process.execPath, args, { cwd: root, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) prepare(process.argv.slice(2));
