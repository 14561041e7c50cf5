import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { ApiError } from '../../../api/api-error';
import { checkDraft } from '../../../core/study/editing/check-draft';
import { append, set } from '../../../core/study/editing/data';
import { followPath } from '../../../core/study/editing/match-items';
import { mergeDrafts } from '../../../core/study/editing/merge-drafts';
import { rewrite } from '../../../core/study/editing/rewrite';
import { createDocument } from './document';
import { createSaver } from './saver';

// The orders of events that a browser test cannot force. e2e/editor-saving.spec.ts has the real backend.

const START = 'title: One\nminutes: 5\nlist: []\n';
const slowly =
  (work) =>
  async (...args) => {
    await new Promise((resolve) => setTimeout(resolve, 50));
    return work(...args);
  };
const parser = {
  check: slowly((text) => checkDraft(text, 'study')),
  rewrite: slowly(rewrite),
  merge: slowly((texts, keep) => {
    const merged = mergeDrafts(texts, keep);
    return { ...merged, check: checkDraft(merged.text, 'study') };
  }),
};
const idle = () => vi.advanceTimersByTimeAsync(10_000);

function openEditor(server = { draft: { source: START, revision: 1 }, lostReplies: 0 }) {
  const document = createDocument(server.draft.source, parser);
  const saver = createSaver(document, server.draft, {
    load: slowly(() => server.draft),
    save: slowly((source, revision) => {
      if (revision !== server.draft.revision) throw new ApiError('Stale.', 409, 'stale-draft');
      server.draft = { source, revision: revision + 1 };
      if (server.lostReplies-- > 0) throw new ApiError('No reply.', 0);
      return server.draft;
    }),
    onMerged() {},
  });
  void document.settle();
  return { ...document, saver, server, text: () => document.store.getState().text };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

it.each([0, 60, 130, 200, 260])('keeps a form edit and YAML typed %i ms later, each once', async (ms) => {
  const editor = openEditor();
  await idle();
  editor.edit(append(['list'], 'a'));
  await vi.advanceTimersByTimeAsync(ms);
  editor.setText(editor.text().replace('One', 'Two'), 'yaml');
  editor.edit(set(['minutes'], 6));
  await idle();
  expect(editor.server.draft.source).toBe('title: Two\nminutes: 6\nlist: [a]\n');
  expect(editor.saver.isUnsaved()).toBe(false);
});

it('undoes a run of typing as one step, and other edits one by one', async () => {
  const editor = openEditor();
  await idle();
  for (const title of ['T', 'Tw', 'Two']) {
    editor.edit(set(['title'], title), 'title');
    await vi.advanceTimersByTimeAsync(400);
  }
  editor.edit(append(['list'], 'a'));
  editor.edit(append(['list'], 'b'));
  const texts = [];
  for (const move of [editor.undo, editor.undo, editor.undo, editor.redo]) {
    await Promise.all([move(), idle()]);
    texts.push(editor.text());
  }
  const typed = START.replace('One', 'Two');
  expect(texts).toEqual([typed.replace('[]', '[a]'), typed, START, typed]);
});

it.each(['Three', 'One'])(
  'takes a save whose reply was lost for its own, and goes on to %s',
  async (title) => {
    const editor = openEditor();
    editor.server.lostReplies = 1;
    editor.setText(START.replace('One', 'Two'));
    await vi.advanceTimersByTimeAsync(1_000);
    editor.setText(START.replace('One', title));
    await idle();
    expect(editor.saver.store.getState()).toMatchObject({ conflict: null, error: null });
    expect(editor.server.draft.source).toContain(title);
  },
);

it('never lets undo take back what a colleague wrote', async () => {
  const mine = openEditor();
  const theirs = openEditor(mine.server);
  theirs.edit(set(['minutes'], 9));
  await idle();
  mine.edit(set(['title'], 'Two'));
  await idle();
  await Promise.all([mine.undo(), idle()]);
  expect(mine.server.draft.source).toBe('title: Two\nminutes: 9\nlist: []\n');
});

it('saves nothing during a clash, and keeps the lines that were not chosen', async () => {
  const mine = openEditor();
  openEditor(mine.server).edit(set(['title'], 'Theirs'));
  await idle();
  mine.edit(set(['title'], 'Mine'));
  mine.edit(set(['minutes'], 9));
  await idle();
  expect(mine.server.draft.source).toBe(START.replace('One', 'Theirs'));
  await Promise.all([mine.saver.resolve('theirs'), idle()]);
  expect(mine.server.draft.source).toMatch(/^title: Theirs\nminutes: 9\n[\s\S]*\n# title: Mine\n$/);
});

it.each([20, 90, 170, 400])(
  'keeps keys typed %i ms apart in their item while an earlier one goes',
  async (ms) => {
    const server = { draft: { source: 'list: [{id: a}, {id: b}, {id: c}]\n', revision: 1 }, lostReplies: 0 };
    const editor = openEditor(server);
    await idle();
    let path = ['list', 1, 'text'];
    editor.store.subscribe(({ arrival }, before) => {
      if (arrival !== before.arrival) path = followPath(arrival.before, arrival.after, path);
    });
    server.draft = { source: 'list: [{id: b}, {id: c}]\n', revision: 2 };
    void editor.saver.receive(server.draft);
    for (let length = 1; length <= 12; length++) {
      editor.edit(set(path, 'x'.repeat(length)), 'typing');
      await vi.advanceTimersByTimeAsync(ms);
    }
    await idle();
    expect(server.draft.source).toBe('list: [{id: b, text: xxxxxxxxxxxx}, {id: c}]\n');
  },
);

it('keeps two new items, though both people wrote the same text', async () => {
  const mine = openEditor();
  for (const editor of [mine, openEditor(mine.server)]) {
    editor.edit(append(['list'], { id: 'new-action-1' }));
    await idle();
  }
  expect(mine.server.draft.source.match(/new-action-\d/g)).toEqual(['new-action-1', 'new-action-2']);
});

it('takes edits to a large study while its advice is worked out, and ends with the advice on the last', async () => {
  const asked = [];
  const document = createDocument(START, {
    ...parser,
    check: slowly((text) => ({ ...checkDraft(text, 'study'), isPartial: true })),
    checkInFull: (text) =>
      new Promise((resolve) => asked.push(() => resolve({ ...checkDraft(text, 'study'), advice: [text] }))),
  });
  for (const title of ['Two', 'Three', 'Four']) {
    document.edit(set(['title'], title));
    await idle();
    expect(document.store.getState().check.value.title).toBe(title);
  }
  for (const answer of asked) {
    answer();
    await idle();
  }
  const { check, text } = document.store.getState();
  expect([asked.length, check.isPartial, check.advice]).toEqual([2, false, [text]]);
});

it('shows an undo in the forms, though it came before the edit had been checked', async () => {
  const answers = [];
  const document = createDocument(START, {
    ...parser,
    check: (text) => new Promise((resolve) => answers.push(() => resolve(checkDraft(text, 'study')))),
  });
  const opened = document.settle();
  answers.pop()();
  await opened;
  const { title } = document.store.getState().data;
  document.edit(set(['title'], 'Another'));
  await idle();
  const undone = document.undo();
  answers.pop()();
  await undone;
  expect(document.store.getState()).toMatchObject({ text: START, data: { title } });
});
