import { type Document, isMap, isScalar, type YAMLMap } from 'yaml';
import { InputError } from '../input-error';
import { crossCheck } from './cross-check';
import { type Study, studySchema } from './schema';
import {
  byPosition,
  describeProblem,
  type Finding,
  mistakesIn,
  type Problem,
  readYaml,
  type YamlFile,
} from './yaml-file';
import { findingsOf } from './zod-findings';

/** The text of the file that `extends` names, or undefined when there is none. */
export type ReadBase = (name: string) => string | undefined;

export interface LoadedStudy {
  /** Null when there are problems. */
  study: Study | null;
  /** The text as one self-contained file: unchanged, unless it has `extends`. */
  source: string;
  problems: Problem[];
  /** What the given text holds, before `extends` and any check. Undefined if it is not readable YAML. */
  value: unknown;
  /** Places a finding, such as design advice, in the text that was given. */
  locate(finding: Finding): Problem;
}

const MAX_EXTENDS = 5;
const MAX_PROBLEMS = 500;

export function loadStudy(text: string, readBase: ReadBase = () => undefined): LoadedStudy {
  const file = readYaml(text);
  const { locate, value } = file;
  const failed = (problems: Problem[], source = text) => ({ study: null, source, problems, value, locate });
  if (file.problems.length > 0) return failed(file.problems);

  let source: string;
  try {
    source = flatten(file, readBase, 0)?.toString({ lineWidth: 110, flowCollectionPadding: false }) ?? text;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return failed([locate({ path: ['extends'], message: error.message })]);
  }
  const whole = source === text ? file : readYaml(source);
  if (whole.problems.length > 0)
    return failed(whole.problems.map(({ message }) => locate({ path: ['extends'], message })));

  const { data, findings } = findingsOf(studySchema, whole.value);
  const all = [...findings, ...crossCheck(whole.value)];
  if (all.length > 0) return failed(all.slice(0, MAX_PROBLEMS).map(locate).sort(byPosition), source);
  return { study: data, source, problems: [], value, locate };
}

/** For callers that can only stop: every problem goes into one error. */
export function requireStudy(
  text: string,
  name: string,
  readBase?: ReadBase,
): { study: Study; source: string } {
  const { study, source, problems } = loadStudy(text, readBase);
  if (study) return { study, source };
  throw mistakesIn(name, problems);
}

/** The file laid over its base, or undefined when it has none. */
function flatten({ document }: YamlFile, readBase: ReadBase, depth: number): Document | undefined {
  const name = isMap(document.contents) ? document.get('extends') : undefined;
  if (typeof name !== 'string') return undefined;
  if (depth >= MAX_EXTENDS)
    throw new InputError(`goes round in a circle, or through more than ${MAX_EXTENDS} files`);
  // A study from someone else must not be able to read any file that it likes.
  if (!/^[\w][\w .-]*\.ya?ml$/i.test(name))
    throw new InputError('must be the name of a .yaml file in the same folder');
  const text = readBase(name);
  if (text === undefined) throw new InputError(`${name} was not found`);
  const base = readYaml(text);
  if (base.problems[0]) throw new InputError(`${name}:${describeProblem(base.problems[0])}`);

  const merged = flatten(base, readBase, depth + 1) ?? base.document;
  const own = document.clone();
  if (!isMap(merged.contents) || !isMap(own.contents)) throw new InputError(`${name} is not a study file`);
  own.delete('extends');
  layOver(merged.contents, own.contents);
  merged.commentBefore = own.commentBefore;
  try {
    merged.toString();
  } catch {
    throw new InputError(`an alias in ${name} refers to a part that this file replaces`);
  }
  return merged;
}

function layOver(base: YAMLMap, own: YAMLMap) {
  for (const pair of own.items) {
    const key = isScalar(pair.key) ? pair.key.value : pair.key;
    const existing = base.get(key, true);
    if (isScalar(pair.value) && pair.value.source === 'null' && pair.value.value === null) base.delete(key);
    else if (isMap(existing) && isMap(pair.value)) layOver(existing, pair.value);
    else if (existing === undefined) base.add(pair);
    else base.items = base.items.map((item) => (item.value === existing ? pair : item));
  }
}
