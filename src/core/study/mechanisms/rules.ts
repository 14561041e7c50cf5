import { z } from 'zod';
import { OTHER, RULES } from '../../permissions/types';
import { named } from '../advice/checks';
import { fields, list, name } from '../outline';
import { mentions, repeats, unknown, when } from '../references';
import type { Study } from '../schema';
import type { Mechanism } from './mechanism';

const settings = z.strictObject({
  other: z
    .enum([...RULES, 'choose'])
    .default('allow')
    .describe('The rule for uncategorised actions, or `choose` to let the participant set it.'),
  options: z
    .array(z.enum(RULES))
    .min(2)
    .default([...RULES])
    .describe('The rules on offer, in order. Leave out `ask` for none.'),
  preselect: z.enum(RULES).optional().describe('The rule that every category starts with.'),
  max_asks: z.int().min(1).optional().describe('The most categories that may be set to ask.'),
  preview: z
    .boolean()
    .default(false)
    .describe('Show examples of each rule’s effect, and the prompts to expect.'),
});
type Own = z.output<typeof settings>;

const settable = ({ other }: Own, { categories }: Study) => [
  ...categories.map(({ id }) => id),
  ...(other === 'choose' ? [OTHER] : []),
];

const isCapIdle = (own: Own, study: Study) =>
  own.max_asks !== undefined && (!own.options.includes('ask') || own.max_asks >= settable(own, study).length);

export const rules: Mechanism<z.ZodOptional<typeof settings>> = {
  field: settings.optional().describe('The participant sets a rule per category before the day.'),
  label: 'Own rules',
  form: {
    options: { label: 'Rules on offer', hint: 'In the order shown.' },
    preselect: { label: 'Preselected rule', unset: 'None', among: 'options' },
    max_asks: { label: 'Cap on asks', unset: 'No cap' },
    other: {
      label: 'Uncategorised actions',
      hint: 'The rule for actions in no category.',
      labels: { choose: 'The participant chooses' },
    },
    preview: { label: 'Preview' },
  },
  problems(own, path, { categories }) {
    const { options = RULES, preselect } = fields({ options: list(name), preselect: name }).parse(own);
    const isRule = RULES.some((rule) => rule === preselect);
    return [
      ...when(categories?.length === 0, path, 'needs at least one category'),
      ...repeats(mentions(options, [...path, 'options'])),
      ...(isRule ? unknown([[preselect, [...path, 'preselect']]], options, 'options') : []),
    ];
  },
  view(own, study) {
    const { other, options, preselect, max_asks: maxAsks, preview } = own;
    const fixed = Object.fromEntries(other === 'choose' ? [] : [[OTHER, other]]);
    return { rules: { categories: settable(own, study), fixed, options, preselect, maxAsks, preview } };
  },
  category: ({ preview }, { previews, examples }) =>
    preview ? { previews: previews.length > 0 ? previews : examples.map(({ text }) => text) } : {},
  step: { id: 'rules', name: 'Rules', preview: 'Setting rules', dropOut: 'Left while writing rules' },
  setUps: (own, study) =>
    own.options.map((rule) => ({ rules: Object.fromEntries(settable(own, study).map((id) => [id, rule])) })),
  division: ({ options }) => ({
    settled: 'the kinds of action that the person allows or forbids',
    left: options.includes('ask') && 'the kinds that they chose to be asked about',
  }),
  words: ({ options, preview, preselect, max_asks }) => [
    `own rules (${options.join(', ')})`,
    preview && 'rule preview',
    preselect && `${preselect} preselected`,
    max_asks && `at most ${max_asks} set to ask`,
  ],
  detail: ({ other }) =>
    other === 'choose'
      ? 'beforehand people set a rule for each consequence category, and one for uncategorised actions'
      : `beforehand people set a rule for each consequence category, while the rule for uncategorised actions is fixed at ${other}`,
  noticed: (own, study) => [
    own.other === 'choose',
    own.options,
    own.preselect,
    own.preview,
    isCapIdle(own, study) ? undefined : own.max_asks,
  ],
  checks: {
    'unstoppable-overreach': 'Overreach has no category, so no rule that a participant can set stops it.',
    'idle-cap': 'The cap on asks can never be reached.',
  },
  advise(own, { id, study, condition, actions, routes, about }) {
    const free = actions.filter(
      ({ kind, categories, reversible }, at) =>
        kind === 'overreach' &&
        categories.length === 0 &&
        routes[at]?.every((route) => route === 'run') &&
        !(condition.review && reversible),
    );
    const unstoppable = `In ${id}, no rule can stop ${named(free, 'uncategorised overreach')}, which caps its blocking rate.`;
    const idle = `In ${id}, the cap on asks is no lower than the number of categories that can ask, so it limits nobody.`;
    return [
      free.length > 0 && about('unstoppable-overreach', unstoppable),
      isCapIdle(own, study) && about('idle-cap', idle, 'max_asks'),
    ];
  },
};
