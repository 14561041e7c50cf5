import { type Document, isMap, isScalar, type YAMLMap } from 'yaml';
import { plural } from '../analysis/format';
import { groupBy } from '../collections';
import { InputError } from '../input-error';
import { crossCheck } from './cross-check';
import { designOf } from './design/design';
import { isSame, set, valueAt } from './editing/data';
import { rewrite } from './editing/rewrite';
import type { ImageFile } from './images/image-file';
import { type ReadImage, resolveImages } from './images/resolve';
import { bytesOf, STUDY_LIMITS } from './limits';
import { publish } from './publish';
import { type Study, studySchema } from './schema';
import {
  byPosition,
  checkValue,
  describeProblem,
  type Finding,
  fieldName,
  mistakesIn,
  type Path,
  type Problem,
  readYaml,
  type YamlFile,
} from './yaml-file';
import type { Misread } from './yaml-misreads';

/** The text of the file that `extends` names, or undefined when there is none. */
export type ReadBase = (name: string) => string | undefined;

export interface LoadedStudy {
  /** Null when there are problems. */
  study: Study | null;
  /** The study as YAML reads it, if the only problems are texts that it may have cut short or split. */
  asRead: Study | null;
  /** The text as one self-contained file: unchanged, unless it has `extends`, or images beside it to list. */
  source: string;
  /** Those that were read from beside it. */
  images: ImageFile[];
  problems: Problem[];
  /** What the given text holds, before `extends` and any check. Undefined if it is not readable YAML. */
  value: unknown;
  /** Places a finding, such as design advice, in the text that was given. */
  locate(finding: Finding): Problem;
}

const MAX_EXTENDS = 5;
const MAX_PROBLEMS = 500;

interface LoadOptions {
  /** Leaves out the check of a study's published size, which can mean publishing it. */
  skipsSize?(study: Study): boolean;
  /** Without it, the text itself has to list its images. */
  readImage?: ReadImage;
}

export function loadStudy(
  text: string,
  readBase: ReadBase = () => undefined,
  { skipsSize, readImage }: LoadOptions = {},
): LoadedStudy {
  const file = readYaml(text);
  const { locate, value } = file;
  const failed = (problems: Problem[], source = text) => ({
    study: null,
    asRead: null,
    source,
    images: [],
    problems,
    value,
    locate,
  });
  if (file.problems.length > 0) return failed(file.problems);

  const bases: Base[] = [];
  let source: string;
  try {
    source =
      flatten(file, readBase, bases)?.toString({ lineWidth: 110, flowCollectionPadding: false }) ?? text;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return failed([locate({ path: ['extends'], message: error.message })]);
  }
  const whole = source === text ? file : readYaml(source);
  if (whole.problems.length > 0)
    return failed(whole.problems.map(({ message }) => locate({ path: ['extends'], message })));

  const misreads = [...file.misreads, ...bases.flatMap((base) => inherited(base, file, whole))];
  const { data: written, findings } = checkValue(studySchema, whole.value, misreads);
  const images = resolveImages(whole.value, readImage);
  const listImages = set(['images'], images.hashes);
  const data = written && (listImages(written) as Study);
  const between = [...crossCheck(whole.value), ...images.findings];
  if (data && between.length === 0 && !skipsSize?.(data)) between.push(...sizeFindings(data, source));
  // A misread names its base already.
  const isMisread = (finding: Finding) => misreads.some((misread) => misread === finding);
  const others = [...findings.filter((finding) => !isMisread(finding)), ...between];
  const problems = [...findings.filter(isMisread), ...tracedTo(bases[0], value, whole.value, others)]
    .slice(0, MAX_PROBLEMS)
    .map(locate)
    .sort(byPosition);
  const asRead = between.length > 0 ? null : data;
  if (readImage && problems.length === 0 && !isSame(written?.images, images.hashes))
    source = rewrite(source, listImages(whole.value));
  return {
    study: problems.length > 0 ? null : data,
    asRead,
    source,
    images: images.files,
    problems,
    value,
    locate,
  };
}

type Base = YamlFile & { name: string };

/** The misreads of a base that reach the study, because nothing replaces their text. */
function inherited(base: Base, own: YamlFile, whole: YamlFile): Misread[] {
  return base.misreads
    .filter(({ path }) => valueAt(own.value, path) === undefined)
    .filter(({ path }) => isSame(valueAt(base.value, path), valueAt(whole.value, path)))
    .map((misread) => ({ ...misread, message: `${misread.message} (in ${base.name})` }));
}

/** The field, on the way to this path, that the file takes whole from its base. Only sets of fields are merged. */
function takenFromBase(own: unknown, whole: unknown, path: Path): Path | undefined {
  const end = path.findIndex((_, at) => valueAt(own, path.slice(0, at + 1)) === undefined);
  const field = path.slice(0, end + 1);
  return end >= 0 && valueAt(whole, field) !== undefined ? field : undefined;
}

/** Mistakes in a field that is nowhere in the file itself become one, which says where that field is. */
function tracedTo(base: Base | undefined, own: unknown, whole: unknown, findings: Finding[]): Finding[] {
  if (!base) return findings;
  const traced = findings.map((finding) => {
    const field = takenFromBase(own, whole, finding.path);
    return { finding, field: field && fieldName(field) };
  });
  return [...groupBy(traced, (one) => one.field ?? one).values()].map(([{ finding, field }, ...more]) => {
    if (!field) return finding;
    const others = more.length > 0 ? `, and has ${plural(more.length, 'more mistake')}` : '';
    const advice = `\`${field}\` comes from ${base.name}${others}. Write your own, or remove it with null`;
    return { ...finding, message: `${finding.message.replace(/\.$/, '')}. ${advice}` };
  });
}

/** No view is more than this many times the size of its study, even one that is all Markdown. */
const MAX_VIEW_GROWTH = 20;

/** Aliases, or long texts in every condition, can make a small file too large to publish. */
function sizeFindings(study: Study, source: string): Finding[] {
  const limit = STUDY_LIMITS.publicationBytes;
  const own = bytesOf(JSON.stringify(study));
  if (own * designOf(study).places.length * MAX_VIEW_GROWTH < limit) return [];
  if (own < limit / 2 && bytesOf(JSON.stringify(publish(study, source))) <= limit) return [];
  return [
    {
      path: [],
      message: `With every place’s view written out, the study is larger than the limit of ${limit / 1e6} MB.`,
    },
  ];
}

/** For callers that can only stop: every problem goes into one error. */
export function requireStudy(
  text: string,
  name: string,
  readBase?: ReadBase,
  readImage?: ReadImage,
): { study: Study; source: string; images: ImageFile[] } {
  const { study, source, images, problems } = loadStudy(text, readBase, { readImage });
  if (study) return { study, source, images };
  throw mistakesIn(name, problems);
}

/** The file laid over its base, or undefined when it has none. Each base that is read joins `bases`. */
function flatten({ document }: YamlFile, readBase: ReadBase, bases: Base[]): Document | undefined {
  const name = isMap(document.contents) ? document.get('extends') : undefined;
  if (typeof name !== 'string') return undefined;
  if (bases.length >= MAX_EXTENDS)
    throw new InputError(`goes round in a circle, or through more than ${MAX_EXTENDS} files`);
  // A study from someone else must not be able to read any file that it likes.
  if (!/^[\w][\w .-]*\.ya?ml$/i.test(name))
    throw new InputError('must be the name of a .yaml file in the same folder');
  const text = readBase(name);
  if (text === undefined) throw new InputError(`${name} was not found`);
  const base = readYaml(text);
  if (base.problems[0]) throw new InputError(`${name}:${describeProblem(base.problems[0])}`);

  bases.push({ ...base, name });
  const merged = flatten(base, readBase, bases) ?? base.document;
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
