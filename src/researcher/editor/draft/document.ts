import { createStore } from 'zustand';
import type { DraftCheck } from '../../../core/editing/check-draft';
import { type Edit, inTurn } from '../../../core/editing/data';
import type { Study } from '../../../core/study/schema';

export interface Parser {
  check(text: string): Promise<DraftCheck>;
  rewrite(text: string, wanted: unknown): Promise<string>;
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
    past: [],
    future: [],
    failure: null,
  }));
  const { getState: get, setState: set } = store;
  let last: { group?: string; at: number } = { at: 0 };
  let working: Promise<void> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const withPending = (value: unknown) => inTurn(...get().pending.map(({ edit }) => edit))(value);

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
      if (get().text !== from) return true;
      const data = fresh.value === undefined ? undefined : withPending(fresh.value);
      set({ check: { ...fresh, text: from }, data, study: fresh.study ?? get().study, failure: null });
      return true;
    }
    // Edits wait while the YAML is unreadable.
    if (pending.length === 0 || check.value === undefined) return false;
    const group = pending[0]?.group;
    const others = pending.findIndex((item, index) => index > 0 && (!group || item.group !== group));
    const batch = others < 0 ? pending : pending.slice(0, others);
    const next = await parser.rewrite(from, inTurn(...batch.map(({ edit }) => edit))(check.value));
    if (get().text === from) set({ ...changeTo(next, group), pending: get().pending.slice(batch.length) });
    return true;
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

  return {
    store,
    settle,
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
    /** Takes in someone else's changes. Undo must not reach back past them, or it would silently drop them. */
    adopt(next: string) {
      if (next === get().text) return;
      last = { at: 0 };
      set({ text: next, past: [], future: [] });
      void settle();
    },
  };
}

export type DraftDocument = ReturnType<typeof createDocument>;
