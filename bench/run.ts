import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import spawn from 'cross-spawn';
import { machine } from './report';

const SUFFIX = '.bench.ts';
const all = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : all;

const unknown = chosen.filter((name) => !all.includes(name));
if (unknown.length > 0) {
  console.error(`No benchmark is called ${unknown.join(' or ')}. Choose from: ${all.join(', ')}.`);
  process.exit(1);
}
console.log(`# Benchmarks on ${machine()}`);
for (const name of chosen) {
  const { status } = spawn.sync('tsx', [fileURLToPath(new URL(name + SUFFIX, import.meta.url))], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
