import { readFileSync, writeFileSync } from 'node:fs';
import { studyJsonSchema } from '../src/core/study/schema';
import { withReference } from './study-reference';

const schema = new URL('../scenarios/study.schema.json', import.meta.url);
const page = new URL('../docs/study-files.md', import.meta.url);

writeFileSync(schema, `${JSON.stringify(studyJsonSchema(), null, 2)}\n`);
writeFileSync(page, withReference(readFileSync(page, 'utf8')));
