import { createStore } from 'zustand';
import type { DraftCheck } from '../../../core/study/editing/check-draft';
import { type Edit, inTurn } from '../../../core/study/editing/data';
import type { DraftClash, Keep, MergedDraft } from '../../../core/study/editing/merge-drafts';
import type { Sides } from '../../../core/study/editing/merge-values';
import type { Study } from '../../../core/study/schema';

export interface Parser {
  check(text: string): Promise<DraftCheck>;
  checkInFull(text: string): Promise<DraftCheck>;
  rewrite(text: string, wanted: unknown): Promise<string>;
  merge(texts: Sides<string>, keep?: Keep): Promise<MergedDraft & { check: DraftCheck }>;
}

/** The draft's value on either side of someone else's changes, for whatever points into it by position. */
export interface Arrival {
  before: unknown;
  after: unknown;
}

export interface DocumentState {
  /** The draft itself. Everything else is derived from it. */
  text: string;
  /** What the forms show: the text's value, with edits that are not yet in the text. */
  data: unknown;
  /** Form edits on their way into the text. */
  pending: ReadonlyArray<{ edit: Edit; group?: string }>;
  /** The latest check, and the text that it was made on. */
  check: (DraftCheck & { text: string }) | null;
  /** The latest valid study, which keeps the preview up during a mistake. */
  study: Study | null;
  /** The latest changes by someone else. */
  arrival: Arrival | null;
  past: string[];
  future: string[];
  failure: unknown;
}

const UNDO_STEPS = 200;
/** Typing in one place is one undo step until it pauses for this long. */
const UNDO_PAUSE_MS = 1_500;
const CHECK_AFTER_MS = 120;

/** One text that forms and the YAML editor both change, with one undo history. */
export function createDocument(text: string, parser: Parser) {
  const store = createStore<DocumentState>(() => ({
    text,
    data: undefined,
    pending: [],
    check: null,
    study: null,
    arrival: null,
    past: [],
    future: [],
    failure: null,
  }));
  const { getState: get, setState: set } = store;
  let last: { group?: string; at: number } = { at: 0 };
  let lastReadable: unknown;
  let working: Promise<void> | undefined;
  let isCompleting = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const withPending = (value: unknown) => inTurn(...get().pending.map(({ edit }) => edit))(value);

  function checked(text: string, check: DraftCheck): Partial<DocumentState> {
    lastReadable = check.value ?? lastReadable;
    const data = check.value === undefined ? undefined : withPending(check.value);
    // The last advice stays until the new is in, so that it does not blink with every key.
    const advice = check.isPartial ? (get().check?.advice ?? []) : check.advice;
    return { check: { ...check, advice, text }, data, study: check.study ?? get().study, failure: null };
  }

  function changeTo(next: string, group?: string): Partial<DocumentState> {
    const { text: current, past } = get();
    if (next === current) return {};
    const continues = group !== undefined && group === last.group && Date.now() - last.at < UNDO_PAUSE_MS;
    last = { group, at: Date.now() };
    return { text: next, future: [], past: continues ? past : [...past, current].slice(-UNDO_STEPS) };
  }

  /** Does the next piece of work. A result is dropped if the text changed meanwhile, and the work done again. */
  async function step(): Promise<boolean> {
    const { text: from, check, pending } = get();
    if (check?.text !== from) {
      const fresh = await parser.check(from);
      if (get().text === from) set(checked(from, fresh));
      return true;
    }
    // The text can return to the one last checked, while the forms still show an edit that was made in between.
    if (pending.length === 0 && get().data !== check.value) set({ data: check.value });
    // Edits wait while the YAML is unreadable.
    if (pending.length === 0 || check.value === undefined) return false;
    const group = pending[0]?.group;
    const others = pending.findIndex((item, index) => index > 0 && (!group || item.group !== group));
    const batch = others < 0 ? pending : pending.slice(0, others);
    const next = await parser.rewrite(from, inTurn(...batch.map(({ edit }) => edit))(check.value));
    if (get().text === from) set({ ...changeTo(next, group), pending: get().pending.slice(batch.length) });
    return true;
  }

  /** Adds what the check of a large study left out. Nothing waits for this, and it takes one text at a time. */
  async function completeCheck() {
    if (isCompleting) return;
    isCompleting = true;
    try {
      for (let partial = get().check; partial?.isPartial; partial = get().check) {
        const full = await parser.checkInFull(partial.text);
        if (get().check === partial) set({ check: { ...full, text: partial.text } });
      }
    } catch (failure) {
      set({ failure });
    }
    isCompleting = false;
  }

  /** Resolves once the text holds every edit and has been checked, or the parser has failed. */
  function settle(): Promise<void> {
    clearTimeout(timer);
    working ??= (async () => {
      try {
        while (await step());
      } catch (failure) {
        set({ failure });
      }
      working = undefined;
      void completeCheck();
    })();
    return working;
  }

  function settleSoon() {
    clearTimeout(timer);
    timer = setTimeout(settle, CHECK_AFTER_MS);
  }

  async function travel(from: 'past' | 'future', to: 'past' | 'future') {
    if (get().pending.length > 0) await settle();
    const state = get();
    const target = state[from].at(-1);
    if (target === undefined) return;
    last = { at: 0 };
    set({ text: target, [from]: state[from].slice(0, -1), [to]: [...state[to], state.text] });
    await settle();
  }

  /**
   * Merges in someone else's changes to `base`. If they conflict and no side was chosen, returns the conflicts and
   * changes nothing. Edits refer to positions, so the merge restarts if one is made meanwhile.
   */
  async function takeIn(base: string, theirs: string, keep?: Keep): Promise<DraftClash[]> {
    for (;;) {
      await settle();
      const { text: mine, pending, failure } = get();
      if (failure && pending.length > 0) throw failure;
      const { text, clashes, check, mine: before } = await parser.merge({ base, mine, theirs }, keep);
      if (get().text !== mine || get().pending.length > pending.length) continue;
      if (clashes.length > 0 && !keep) return clashes;
      if (text === mine) return [];
      last = { at: 0 };
      const arrival =
        check.value === undefined ? null : { before: before ?? lastReadable, after: check.value };
      // Undo must not reach back past their changes, or it would silently drop them.
      set({ ...checked(text, check), text, arrival, past: [], future: [] });
      void settle();
      return [];
    }
  }

  return {
    store,
    settle,
    takeIn,
    undo: () => travel('past', 'future'),
    redo: () => travel('future', 'past'),
    /** Edits in a row with the same `group` are undone together. */
    edit(edit: Edit, group?: string) {
      set(({ data, pending }) => ({ data: edit(data), pending: [...pending, { edit, group }] }));
      settleSoon();
    },
    setText(next: string, group?: string) {
      set(changeTo(next, group));
      settleSoon();
    },
  };
}

export type DraftDocument = ReturnType<typeof createDocument>;
