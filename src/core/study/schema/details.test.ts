import { expect, test } from 'vitest';
import { set } from '../editing/data';
import { rewrite } from '../editing/rewrite';
import { loadStudy } from '../load';
import { shippedText } from '../testing/studies';
import { sessionView } from '../view/views';
import { readYaml } from '../yaml-file';

const TEXT = shippedText('travel-day.yaml');
const withDetails = (details) =>
  loadStudy(rewrite(TEXT, set(['day', 'acts', 0, 'actions', 0, 'details'], details)(readYaml(TEXT).value)));
const shownBody = (details) =>
  sessionView(withDetails(details).study, 'HITL', 'A').arm.actions[0].details.body;

test('code keeps its whitespace from a form to the view, and other text is trimmed', () => {
  const body = '\n   first\n\n\tsecond  \n \n';
  expect(shownBody({ style: 'diff', body })).toBe(body);
  expect(shownBody({ style: 'terminal', body })).toBe(body);
  expect(shownBody({ style: 'note', body })).toBe('first\n\n\tsecond');
});

test.each([
  ['note', 'x'.repeat(2_001), 'must have at most 2000 characters'],
  ['diff', 'x'.repeat(10_001), 'must have at most 10000 characters'],
  ['diff', ' \n', 'is empty'],
])('the body of a %s has its limits', (style, body, message) => {
  expect(withDetails({ style, body }).problems).toMatchObject([
    { field: 'day.acts[0].actions[0].details.body', message },
  ]);
});

test.each(['-  old()', '+  new()', 'done: yes'])(
  'a block that starts indented and goes on with %s is explained',
  (next) => {
    const text = `details:\n  body: |\n     same()\n    ${next}\n  style: diff\n`;
    expect(readYaml(text).problems).toMatchObject([
      { line: 2, message: expect.stringContaining('write |2') },
    ]);
    expect(readYaml(text.replace('|', '|2')).value.details.body).toBe(` same()\n${next}\n`);
  },
);
