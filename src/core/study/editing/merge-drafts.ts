import { stringify } from 'yaml';
import { readYaml } from '../yaml-file';
import { freeId, isSame, listAt, nameOf, textAt, update } from './data';
import { ACTS, syncOrders } from './day-edits';
import { type Clash, mergeLines } from './merge-lines';
import { withRenamesShared } from './merge-renames';
import { eachSide, mergeValues, type Sides, type ValueClash } from './merge-values';
import { rewrite } from './rewrite';

export type Keep = 'mine' | 'theirs';
export type DraftClash = Clash & { within?: string[] };

export interface MergedDraft {
  text: string;
  clashes: DraftClash[];
  /** My draft's value, with the ids that its new items have in the merged one. */
  mine: unknown;
}

/** The ids that the forms give to new items. */
const NUMBERED_ID = /(?<![\w-])(new-[a-z]+-|question-|example-|NEW_)\d+(?![\w-])/g;

/** If two people each add an item, both get the same numbered id. This renumbers mine. */
function renumbered(texts: Sides<string>): string {
  const { base, mine, theirs } = eachSide(texts, (text): string[] => text.match(NUMBERED_ID) ?? []);
  const taken = [...base, ...mine, ...theirs];
  const changed = new Map<string, string>();
  return texts.mine.replace(NUMBERED_ID, (id, stem) => {
    if (theirs.includes(id) && !base.includes(id) && !changed.has(id))
      changed.set(
        id,
        freeId([...taken, ...changed.values()], (count) => stem + count),
      );
    return changed.get(id) ?? id;
  });
}

/** Merges each action first, wherever it stands, so that moving one to another act clashes with no edit of it. */
function withActionsMerged(drafts: Sides, clashes: ValueClash[]): Sides {
  const idOf = (action: unknown) => textAt(action, ['id']);
  const actions = eachSide(drafts, (draft) => listAt(draft, ACTS).flatMap((act) => listAt(act, ['actions'])));
  const merged = new Map<string, unknown>();
  for (const id of actions.base.map(idOf)) {
    const holders = eachSide(actions, (list) => list.filter((action) => idOf(action) === id));
    if (Object.values(holders).some(({ length }) => length !== 1)) continue;
    const action = eachSide(holders, ([only]) => only);
    merged.set(id, mergeValues(action, clashes, { within: [nameOf(action.base)] }));
  }
  return eachSide(
    drafts,
    update([...ACTS, '*', 'actions', '*'], (action) => merged.get(idOf(action)) ?? action),
  );
}

const asYaml = (value: unknown, field?: string) =>
  value === undefined ? '' : stringify(field ? { [field]: value } : value, { lineWidth: 0 }).trimEnd();

/** Comments and layout are merged line by line. The content is merged as data, because lines do not follow items. */
function merge(texts: Sides<string>, values: Sides): { text: string; clashes: DraftClash[] } {
  const byLines = mergeLines(texts.base, texts.mine, texts.theirs);
  if (Object.values(values).includes(undefined)) return byLines;
  const clashes: ValueClash[] = [];
  const merged = mergeValues(withActionsMerged(withRenamesShared(values), clashes), clashes);
  const wereInStep = [values.mine, values.theirs].every((draft) => isSame(syncOrders(draft), draft));
  const layout = readYaml(byLines.text).value === undefined ? texts.mine : byLines.text;
  return {
    text: rewrite(layout, wereInStep ? syncOrders(merged) : merged),
    clashes: clashes.map(({ within, field, mine, theirs }) => ({
      within,
      mine: asYaml(mine, field),
      theirs: asYaml(theirs, field),
    })),
  };
}

/** Appends, as a comment, whatever the merge left out, so that nobody's writing is lost. */
function withSetAside(text: string, { base, mine, theirs }: Sides<string>, clashes: DraftClash[]): string {
  const comments = new Set(`${mine}\n${theirs}`.match(/(?<=^|\s)# .*/gm));
  const lines = clashes.flatMap((clash) => (clash.theirs.trim() ? clash.theirs.split('\n') : []));
  const known = [base, text, ...lines].join('\n');
  lines.push(
    ...[...comments].filter((comment) => !known.includes(comment)).map((comment) => comment.slice(2)),
  );
  if (lines.length === 0) return text;
  const note = ['Set aside when two people changed the same thing:', ...lines].map((line) => `# ${line}\n`);
  return `${text}${text.endsWith('\n') ? '' : '\n'}\n${note.join('')}`;
}

/** Two people's changes to a draft, together. Where they clash, the side to `keep` stays and the other becomes a comment. */
export function mergeDrafts(given: Sides<string>, keep: Keep = 'mine'): MergedDraft {
  if (given.mine === given.base) return { text: given.theirs, clashes: [], mine: readYaml(given.mine).value };
  const [base, mine, theirs] = [given.base, renumbered(given), given.theirs];
  const texts = keep === 'mine' ? { base, mine, theirs } : { base, mine: theirs, theirs: mine };
  const values = eachSide(texts, (text) => readYaml(text).value);
  const { text, clashes } = merge(texts, values);
  return { text: withSetAside(text, texts, clashes), clashes, mine: values[keep] };
}
