import { writeFileSync } from 'node:fs';
import { makeSeeds } from '../src/cli/backend/make-seeds';
import { packagePath } from '../src/cli/paths';

writeFileSync(packagePath('dist/seeds.json'), JSON.stringify(makeSeeds()));
