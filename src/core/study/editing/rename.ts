import { PROBE_CHECKS } from '../advice/probes';
import { RESERVED_FACTORS } from '../cross-check-design';
import { identifier } from '../schema/basics';
import type { Path } from '../yaml-file';
import { keepingContrasts } from './condition-edits';
import { type Edit, idsAt, inTurn, remove, set, textAt, unlessEmpty, update } from './data';
import { ACTS, idsByAct, ORDERS, rementionAction, syncOrders } from './day-edits';
import { rementionFactor, rementionLevel } from './factor-edits';
import { eachAcknowledged } from './mentions';
import { PROBES, questionIds, scaleIds } from './page-edits';
import { rementionRating } from './plan-edits';

interface Named {
  /** The ids that the item at `path` must not clash with, and its own. */
  ids(draft: unknown, path: Path): string[];
  /** Where else its id is written. */
  mentions?: Path[];
  /** Does the same for mentions that have no fixed place. */
  follow?(path: Path, old: string, id: string | undefined): Edit;
  /** The design checks that are about one of these. */
  checks?: string[];
}

const inItsList = (draft: unknown, path: Path) => idsAt(draft, path.slice(0, -1));
const ACTIONS = [...ACTS, '*', 'actions', '*'];

const NAMED = {
  action: {
    ids: (draft) => idsByAct(draft).flat(),
    mentions: [[...ORDERS, '*', 'actions', '*']],
    follow: (_, old, id) => rementionAction(old, id),
  },
  category: {
    ids: inItsList,
    mentions: [ACTIONS, [...ACTIONS, 'variants', '*']].map((holder) => [...holder, 'categories', '*']),
    checks: ['one-kind', 'unused-category', 'preview-leak'],
  },
  condition: { ids: inItsList, follow: rementionLevel },
  factor: { ids: (draft, path) => [...RESERVED_FACTORS, ...inItsList(draft, path)], follow: rementionFactor },
  level: { ids: inItsList, follow: rementionLevel },
  order: { ids: inItsList, checks: ['position', 'same-orders'] },
  scale: {
    ids: scaleIds,
    mentions: [
      ['pages', 'before'],
      ['pages', 'survey'],
      [...PROBES, '*'],
    ].map((holder) => [...holder, 'questions', '*', 'scale']),
    follow: (_, old, id) => rementionRating(`scale_${old}`, id && `scale_${id}`),
  },
  probe: { ids: inItsList, checks: Object.keys(PROBE_CHECKS) },
  question: {
    ids: questionIds,
    follow: (_, old, id) => rementionRating(`answer_${old}`, id && `answer_${id}`),
  },
} satisfies Record<string, Named>;

export type NamedThing = keyof typeof NAMED;

/** Why the item at `path` cannot be called this. Taking another's id would mix up what refers to the two. */
export function renameProblem(draft: unknown, thing: NamedThing, path: Path, id: string): string | undefined {
  const others = NAMED[thing].ids(set([...path, 'id'], '')(draft), path);
  if (id !== '' && others.some((other) => other.toLowerCase() === id.toLowerCase()))
    return 'is already in use';
  return identifier.safeParse(id).error?.issues[0]?.message;
}

/** Replaces, or with undefined removes, every mention of the item at `path`. */
const remention =
  (thing: NamedThing, path: Path, id: string | undefined): Edit =>
  (draft) => {
    const { ids, mentions = [], follow, checks = [] }: Named = NAMED[thing];
    const old = textAt(draft, [...path, 'id']);
    // If another item has the same id, references to it stay with that item.
    if (ids(draft, path).filter((other) => other === old).length > 1) return draft;
    return inTurn(
      ...mentions.map((mention) => update(mention, (name) => (name === old ? id : name))),
      ...(follow ? [follow(path, old, id)] : []),
      eachAcknowledged(checks, (subject) => (subject === old ? id : subject)),
    )(draft);
  };

export function rename(thing: NamedThing, path: Path, id: string): Edit {
  const renaming = inTurn(remention(thing, path, id), set([...path, 'id'], id));
  // An action that shared its id had no place of its own in the orders.
  if (thing === 'action') return inTurn(renaming, syncOrders);
  return thing === 'condition' ? keepingContrasts(renaming) : renaming;
}

export const removeNamed = (thing: 'category' | 'scale' | 'order' | 'probe', path: Path): Edit =>
  inTurn(remention(thing, path, undefined), remove(path));

/** Removing the last question removes the list, so that a recall probe gets its default questions back. */
export const removeQuestion = (path: Path) =>
  inTurn(remention('question', path, undefined), remove(path), update(path.slice(0, -1), unlessEmpty));

/** Gives an item that still has the id it was added with a telling one, made from its title. */
export const nameAfter =
  (thing: NamedThing, path: Path, title: string): Edit =>
  (draft) => {
    const words =
      title
        .normalize('NFD')
        .replace(/\p{M}/gu, '')
        .toLowerCase()
        .match(/[a-z\d]+/g) ?? [];
    const id = words.slice(0, 4).join('-');
    const isUnnamed = /^new-[a-z]+-\d+$/.test(textAt(draft, [...path, 'id']));
    return isUnnamed && !renameProblem(draft, thing, path, id) ? rename(thing, path, id)(draft) : draft;
  };
