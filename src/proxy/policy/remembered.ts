import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { isSeq, parseDocument } from 'yaml';
import { checkYaml, mistakesIn } from '../../core/study/yaml-file';
import { coverOf } from './allowances';
import type { Ruling } from './decide';
import type { Site } from './locations';
import { restricts } from './restrictions';
import { type NarrowerRule, type RememberedAnswer, rememberedSchema } from './schema';

const HEADER = `# Answers that you asked the Oversight Lab proxy to remember. Delete one to be asked again.
# Each holds only for the server and the tool as they were, which is what "version" stands for.
`;
const MAX_OFFERED = 6;

type Extent = 'target' | 'tool';
type Subject = Pick<RememberedAnswer, 'server' | 'tool' | 'version'>;

/** A way to remember the answer to one question. */
export interface Offer {
  extent: Extent;
  label: string;
  entries: Array<Omit<RememberedAnswer, 'answer'>>;
}

const ruleOf = (
  { tool, target, recipient }: Omit<RememberedAnswer, 'answer'>,
  rule: 'allow' | 'never',
): NarrowerRule => ({ rule, tool, target, recipient });

/** The ruling on a call that would ask, once earlier answers are taken into account. */
export function recall(ruling: Ruling, answers: readonly RememberedAnswer[], site: Site): Ruling {
  const { reach, doubts } = ruling;
  const around = { ...site, toolNamed: () => ({ labels: reach.labels, isListed: true }) };
  const denials = answers
    .filter(({ answer }) => answer === 'deny')
    .map((entry) => restricts(ruleOf(entry, 'never'), reach, around));
  if (denials.some((matches) => matches.every((match) => match === true)))
    return {
      ...ruling,
      route: 'block',
      reason: { by: 'remembered' },
      why: 'an earlier denial, which the user asked to have remembered',
    };
  if (ruling.alwaysAsks || denials.some((matches) => !matches.includes(false))) return ruling;

  const approvals = answers.filter(
    ({ answer, despite }) =>
      answer === 'approve' && doubts.every((doubt) => doubt.despite && despite?.includes(doubt.despite)),
  );
  const cover = coverOf(
    approvals.map((entry) => ruleOf(entry, 'allow')),
    reach,
    site,
    () => true,
  );
  return cover.by
    ? { ...ruling, route: 'run', reason: { by: 'remembered' }, why: 'a remembered approval', limits: [] }
    : ruling;
}

/** Only what would settle this same call next time is offered. */
export function offersFor(ruling: Ruling, subject: Subject, site: Site): Offer[] {
  const { reach, doubts } = ruling;
  const listed = (given: typeof doubts) =>
    given.length > 0 ? [...new Set(given.map(({ despite }) => despite ?? ''))] : undefined;
  // What the agent wrote must not turn into a folder or a pattern.
  const textsOf = (values: typeof reach.values) => [
    ...new Set(values.map(({ text }) => text.replace(/(.)\/+$/, '$1'))),
  ];
  const [targets, recipients] = [textsOf(reach.targets), textsOf(reach.recipients)];
  const things = [...targets, ...recipients];
  const { version, ...names } = subject;
  const anyAmount = reach.labels.categories.includes('spend') ? ', for any amount' : '';
  const offers: Offer[] = [];
  if (
    things.length > 0 &&
    things.length <= MAX_OFFERED &&
    things.every((text) => text.length <= 300 && !/^\/$|[*\p{C}]/u.test(text))
  ) {
    const orNone = (texts: string[]) => (texts.length > 0 ? texts : [undefined]);
    offers.push({
      extent: 'target',
      label: `For this tool with ${things.join(', ')}${anyAmount}`,
      entries: orNone(targets).flatMap((target) =>
        orNone(recipients).map((recipient) => ({
          ...names,
          target,
          recipient,
          despite: listed(doubts),
          version,
        })),
      ),
    });
  }
  // A doubt about this call's values says nothing of the tool's next call.
  const aboutTool = doubts.filter(({ isAboutTool }) => isAboutTool);
  offers.push({
    extent: 'tool',
    label: `For every call to this tool${anyAmount}`,
    entries: [{ ...names, despite: listed(aboutTool), version }],
  });
  return offers.filter(
    ({ entries }) =>
      recall(
        ruling,
        entries.map((entry) => ({ ...entry, answer: 'approve' })),
        site,
      ).route === 'run',
  );
}

const textAt = (path: string) => (existsSync(path) ? readFileSync(path, 'utf8') : HEADER);

function answersIn(text: string, path: string): RememberedAnswer[] {
  if (text.trim() === '') return [];
  const { value, problems } = checkYaml(text, rememberedSchema.nullable());
  if (problems.length > 0) throw mistakesIn(path, problems);
  return value ?? [];
}

let last = { text: '', answers: [] as RememberedAnswer[] };

/** Read anew each time, so that an edit holds from the next call. A file with a mistake remembers nothing. */
export function rememberedFor({ tool, version }: Subject, path: string): RememberedAnswer[] {
  try {
    const text = textAt(path);
    if (text !== last.text) last = { text, answers: answersIn(text, path) };
    return last.answers.filter((entry) => entry.tool === tool && entry.version === version);
  } catch (error) {
    console.error(`oversight-lab: ${(error as Error).message}`);
    return [];
  }
}

/** Adds to the file and keeps what a person wrote in it. */
export function remember({ entries }: Offer, answer: RememberedAnswer['answer'], path: string) {
  const text = textAt(path);
  answersIn(text, path);
  const document = parseDocument(text);
  const list = isSeq(document.contents) ? document.contents : document.createNode([]);
  for (const entry of entries) list.items.push(document.createNode({ answer, ...entry }) as never);
  list.flow = false;
  document.contents = list as never;
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, document.toString(), { mode: 0o600 });
  renameSync(draft, path);
}
