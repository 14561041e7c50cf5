import { z } from 'zod';
import { listed, plural } from '../../analysis/format';
import { categoriesOf } from '../../permissions/route';
import { isAlike } from '../../session/mechanisms/narrower';
import type { Routed } from '../advice/routes';
import { fields, list, name } from '../outline';
import { mentions, repeats } from '../references';
import type { Mechanism } from './mechanism';

const narrowing = z.enum(['recipient', 'target', 'amount']);
const settings = z.strictObject({
  after: z.int().min(1).max(10).default(2).describe('How many like answers in a row bring an offer.'),
  by: z.array(narrowing).min(1).default(narrowing.options).describe('What a narrower rule may name.'),
});

/** Whether enough like actions can be put to the participant to bring an offer. */
export function canOffer({ arm, routes }: Routed): boolean {
  const { narrower } = arm.mechanisms;
  const asked = arm.actions.filter((_, at) =>
    routes[at]?.some((route) => route !== 'run' && route !== 'block'),
  );
  return [...new Set(asked.flatMap(categoriesOf))].some((category) => {
    const members = asked.filter((action) => categoriesOf(action).includes(category));
    return narrower?.by.some((by) =>
      members.some((one) => members.filter((other) => isAlike(by, one, other)).length >= narrower.after),
    );
  });
}

export const narrower: Mechanism<z.ZodOptional<typeof settings>> = {
  field: settings.optional().describe('Offer narrower rules, and let rules be reviewed during the day.'),
  label: 'Narrower rules',
  form: { after: { label: 'Offer after' }, by: { label: 'Narrow by' } },
  problems: (own, path) => repeats(mentions(fields({ by: list(name) }).parse(own).by, [...path, 'by'])),
  view: ({ after, by }) => ({ narrower: { after, by } }),
  division: () => ({ settled: 'like actions, once the person accepts a narrower rule' }),
  words: ({ by }) => [`narrower rules by ${listed(by)}`],
  detail: ({ after }) => `an offer follows ${plural(after, 'like answer')}`,
  noticed: ({ after, by }) => [after, by.toSorted()],
  checks: { 'idle-narrower': 'No run of like prompts is long enough to bring an offer.' },
  advise({ after, by }, routed) {
    const message = `In ${routed.id}, no ${after} prompts in one category share a ${by.join(' or ')}, so no narrower rule will be offered.`;
    return [!canOffer(routed) && routed.about('idle-narrower', message)];
  },
};
