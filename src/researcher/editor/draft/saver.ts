import { createStore } from 'zustand';
import { ApiError } from '../../../api/api-error';
import type { Draft } from '../../../api/researcher-contract';
import type { DraftClash, Keep } from '../../../core/study/editing/merge-drafts';
import type { DraftDocument } from './document';

export interface DraftBackend {
  load(): Promise<Draft>;
  save(source: string, revision: number): Promise<Omit<Draft, 'source'>>;
  /** Someone else's changes have been taken in. */
  onMerged(theirs: Draft): void;
}

export interface SaverState {
  /** The stored draft that the text builds on. */
  base: Draft;
  error: unknown;
  conflict: { theirs: Draft; clashes: DraftClash[] } | null;
}

const SAVE_AFTER_MS = 600;
/** Typing without a pause is still saved this often. */
const SAVE_WITHIN_MS = 5_000;
const RETRY_AFTER_MS = 3_000;

/** Saves a document as it changes. A save names the revision that it builds on, so it never overwrites another. */
export function createSaver(document: DraftDocument, base: Draft, backend: DraftBackend) {
  const store = createStore<SaverState>(() => ({ base, error: null, conflict: null }));
  const { getState: get, setState: set } = store;
  const current = document.store.getState;
  /** Texts whose save got no reply, and so may have been stored. This includes one recovered after a reload. */
  const unconfirmed = new Set(current().text === base.source ? [] : [current().text]);
  let deadline: number | undefined;
  let queue = Promise.resolve();
  let timer: ReturnType<typeof setTimeout> | undefined;

  const isUnsaved = () => current().pending.length > 0 || current().text !== get().base.source;
  const enqueue = (task: () => Promise<void>) => (queue = queue.then(task).catch((error) => set({ error })));

  async function takeIn(theirs: Draft, keep?: Keep) {
    if (unconfirmed.has(theirs.source)) return set({ base: theirs, conflict: null });
    const { source } = get().base;
    const clashes = await document.takeIn(source, theirs.source, keep);
    if (clashes.length > 0) return set({ conflict: { theirs, clashes } });
    set({ base: theirs, conflict: null });
    if (!keep && theirs.source !== source) backend.onMerged(theirs);
  }

  async function saveOnce() {
    const { text: source } = current();
    const { revision } = get().base;
    const isRetry = unconfirmed.has(source);
    unconfirmed.add(source);
    try {
      set({ base: { ...(await backend.save(source, revision)), source } });
    } catch (error) {
      if (!(error instanceof ApiError) || error.reason !== 'stale-draft') throw error;
      if (!isRetry) unconfirmed.delete(source);
      const theirs = await backend.load();
      if (theirs.revision === revision) throw error;
      await takeIn(theirs);
    }
    unconfirmed.clear();
  }

  function saveIn(ms: number) {
    clearTimeout(timer);
    deadline ??= Date.now() + SAVE_WITHIN_MS;
    timer = setTimeout(save, Math.min(ms, deadline - Date.now()));
  }

  /** Resolves when there is nothing left to save, or no way to save it now. */
  function save(): Promise<void> {
    clearTimeout(timer);
    deadline = undefined;
    return enqueue(async () => {
      try {
        if (current().pending.length > 0) await document.settle();
        const typed = () => current().text !== get().base.source || unconfirmed.size > 0;
        // Another round is needed only after a merge: later typing has its own timer.
        for (let again = true; again && typed() && !get().conflict; ) {
          const sent = current().text;
          await saveOnce();
          again = get().base.source !== sent;
        }
        set({ error: null });
      } catch (error) {
        set({ error });
        if (error instanceof ApiError && error.retryable) saveIn(RETRY_AFTER_MS);
      }
    });
  }

  document.store.subscribe((state, before) => state.text !== before.text && saveIn(SAVE_AFTER_MS));

  return {
    store,
    save,
    isUnsaved,
    /** The stored draft, as read from time to time. */
    receive: (stored: Draft) =>
      enqueue(async () => {
        if (stored.revision <= get().base.revision) return;
        await takeIn(stored);
        // Their latest changes may have ended a clash.
        if (isUnsaved()) saveIn(SAVE_AFTER_MS);
      }),
    resolve(keep: Keep) {
      const theirs = get().conflict?.theirs;
      // The choice holds for the changes that were shown, and for none that have come in since.
      void enqueue(async () =>
        theirs && theirs === get().conflict?.theirs ? takeIn(theirs, keep) : undefined,
      );
      return save();
    },
  };
}
