import { expect, test } from 'vitest';
import { play } from '../../core/session/play';
import { replay } from '../../core/session/replay';
import { shortDay } from '../../core/session/testing/short-day';
import { sessionView } from '../../core/study/view/views';
import { policyFilesOf } from './policy-file';

const always = ({ type, action }) =>
  type === 'prompt'
    ? { type: 'decided', position: action.position, response: 'deny', always: true, ms: 1 }
    : undefined;

test.each([
  [{ plan: {}, scope: { granted: 'choose' } }, []],
  [{ ask_all: true, prompt: { remember: true } }, [expect.stringContaining('rule: never')]],
])('a policy file is offered only for rules that the person made: %o', (mechanisms, texts) => {
  const view = sessionView(shortDay(mechanisms, [{ a: {} }]), 'ONLY', 'A');
  const { state } = replay(view, play(view, always));
  expect(policyFilesOf(view, state).map(({ text }) => text)).toEqual(texts);
});
