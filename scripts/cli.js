import { prepare } from './prepare.js';

const needsPages = ['serve', 'deploy'].includes(process.argv[2]);
prepare(needsPages ? ['web', 'cli'] : ['cli']);
// npm runs scripts in the package's folder, but paths on the command line are relative to the caller's.
process.chdir(process.env.INIT_CWD ?? '.');
await import('../dist/cli/main.js');
