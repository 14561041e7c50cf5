import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { analyse } from '../src/core/analysis/analyse';
import { familyIn } from '../src/core/analysis/findings';
import { datasetOf, frozen } from '../src/core/analysis/testing/datasets';
import { simulateSessions } from '../src/core/planning/simulation/simulate';
import { designAdvice } from '../src/core/study/advice/advice';
import { requireStudy } from '../src/core/study/load';
import { shippedText } from '../src/core/study/testing/studies';

const recipes = readFileSync(new URL('../docs/cookbook.md', import.meta.url), 'utf8')
  .split(/^## /m)
  .slice(1)
  .map((section) => ({
    title: section.split('\n')[0],
    blocks: [...section.matchAll(/```yaml\n([\s\S]*?)```/g)].map(([, text]) => text),
  }));

/** As the page says: make the first block one whole file, and put each further block where its comment points. */
function follow([first, ...further]: string[]) {
  const whole = parse(requireStudy(first, 'the first block', shippedText).source);
  const { acts } = whole.day;
  for (const block of further) {
    const [, action, act] = /^# In (?:the action (\S+)|act (\d+))\n/.exec(block);
    const place = act
      ? acts[act - 1]
      : acts.flatMap(({ actions }) => actions).find(({ id }) => id === action);
    Object.assign(place, parse(block));
  }
  return requireStudy(stringify(whole), 'the recipe');
}

test('the cookbook has eight recipes', () => expect(recipes).toHaveLength(8));

test.each(recipes)('“$title” draws no advice, and its plan can be tested on a simulation', ({ blocks }) => {
  const file = follow(blocks);
  expect(designAdvice(file.study)).toEqual([]);
  const results = analyse(datasetOf(simulateSessions(file.study, { n: 48, seed: 1 }), [frozen(file)]));
  expect(results.n).toBe(48);
  expect(results.hypotheses).toHaveLength(1);
  expect(familyIn(results).filter(({ p_holm }) => !(p_holm > 0))).toEqual([]);
});
