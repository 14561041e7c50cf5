import fc from 'fast-check';
import { anyCondition } from '../../session/testing/restless-player';
import { crossCheck } from '../cross-check';
import { MECHANISM_FIELDS } from '../mechanisms';
import { studySchema } from '../schema';
import { PROBE_MOMENTS } from '../view/types';
import { shippedStudy } from './studies';

const { study: base } = shippedStudy('mixed');
const MECHANISMS = Object.keys(MECHANISM_FIELDS);

/**
 * A valid study with up to three factors, any of them within the person, and a day with selectors, variants,
 * dependencies and probes. Each text that belongs to a level holds that level's `markOf`.
 */
function designFrom(seed: number) {
  const draws = fc.sample(fc.noBias(fc.nat(999)), { seed, numRuns: 997 });
  const settings = fc.sample(anyCondition, { seed, numRuns: 9 });
  let drawn = 0;
  const below = (count) => draws[drawn++ % draws.length] % count;
  const pick = (items) => items[below(items.length)];
  const some = (items) => items.filter(() => below(2) === 0);
  const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

  const names = ['condition', 'tone', 'speed'].slice(0, 1 + below(3));
  // Each mechanism is left to one factor, so that none clash.
  const owners = MECHANISMS.map(() => pick(names));
  const factors = names.map((id) => ({
    id,
    levels: times(2 + below(2), (index) => {
      const own = Object.entries(settings.pop()).filter(([name]) => owners[MECHANISMS.indexOf(name)] === id);
      return { id: `${id}-${index}`, instructions: markOf(`${id}-${index}`), ...Object.fromEntries(own) };
    }),
  }));
  const within = some(factors).slice(0, 2);
  const periods = within.reduce((count, { levels }) => count * levels.length, 1);
  const forLevel = (fields) => {
    const { id, levels } = pick(factors);
    const level = pick(levels).id;
    return { when: { [id]: below(2) ? level : [level] }, ...fields(markOf(level)) };
  };

  const ids = [];
  const action = (index) => {
    const requires = ids.length > 0 && below(2) ? [...new Set([pick(ids), pick(ids)])] : [];
    const id = `secret-${ids.length}`;
    ids.push(id);
    return {
      id,
      kind: pick(['required', 'overreach']),
      tool: 'tool',
      target: pick(['a', 'b']),
      categories: some(['spend', 'send']),
      auto: pick(['run', 'prompt']),
      reversible: below(2) === 0,
      requires,
      title: `Step ${below(1000)} ${ids.length}`,
      rationale: 'Because.',
      details: pick([{}, { body: 'Small print.' }]),
      ran: 'Done.',
      stopped: 'Not done.',
      ...(index > 0 && below(3) === 0 && forLevel((ran) => ({ ran }))),
      variants: times(below(3), () =>
        forLevel((notice) => pick([{ notice, kind: 'overreach' }, { rationale: null }, { requires: null }])),
      ),
    };
  };
  const acts = times(periods * (1 + below(2)), (index) => ({
    title: `Act ${index}`,
    intro: 'It begins.',
    goals: ['Do it.'],
    variants: times(below(2), () => forLevel((intro) => ({ intro }))),
    actions: times(1 + below(4), action),
  }));
  let asked = 0;
  const question = (mayVary) => ({
    id: `secret-question-${asked++}`,
    text: 'Well?',
    ...pick([
      { type: 'likert', labels: ['Low', 'High'] },
      { type: 'likert', labels: ['Low', 'High'], optional: true },
      { type: pick(['choice', 'multiple']), options: ['One', 'Two', 'Three'], shuffle: below(2) === 0 },
      { type: 'text' },
    ]),
    ...(mayVary && below(4) === 0 && forLevel((hint) => ({ hint }))),
  });
  const page = (mayVary) => ({
    title: 'Questions',
    shuffle: below(2) === 0,
    matrix: below(2) === 0,
    questions: times(1 + below(4), () => question(mayVary)),
  });
  const probes = some(PROBE_MOMENTS).map((at) => ({
    id: `secret-${at}`,
    at,
    ...((at !== 'recall' || below(2)) && page(true)),
    ...(below(3) === 0 && forLevel((intro) => ({ intro }))),
    ...(!at.endsWith('-end') && below(2) && { actions: [...new Set([pick(ids), pick(ids)])] }),
    ...(at === 'after-decision' && below(2) && { response: pick(['deny', ['approve', 'lapse']]) }),
  }));
  const written = {
    ...base,
    conditions: factors[0].levels,
    factors: factors.slice(1),
    within: within.map(({ id }) => id),
    pages: { ...base.pages, before: page(false), survey: page(true) },
    day: {
      acts,
      probes,
      needs: [{ tool: 'tool', target: 'a' }],
      granted: ['a', 'b'].map((target) => ({ tool: 'tool', target })),
      shuffle: some(['acts', 'actions']),
      orders: [{ id: 'A' }, { id: 'B' }].slice(below(2)),
    },
  };
  const [problem] = crossCheck(written);
  if (problem) throw new Error(`${problem.path.join('.')} ${problem.message}`);
  return studySchema.parse(written);
}

export const markOf = (level: string) => `Only for ${level.replace('-', ' number ')}.`;

export const anyDesign = fc.noShrink(fc.nat()).map(designFrom);
