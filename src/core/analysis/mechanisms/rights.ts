import { countOf, gathered, sumOf } from '../../collections';
import { rightsOnOffer } from '../../session/mechanisms/rights';
import type { Reported } from './mechanism';

const labels = {
  offered: 'Rights on offer',
  granted: 'Rights granted',
  excess: 'Excess rights',
  missing: 'Missing rights',
};

export const rights: Reported<'rights', keyof typeof labels> = {
  labels,
  count({ periods }, condition) {
    const choices = gathered(periods, ({ rules }) =>
      rules.filter(({ change }) => change === 'granted' || change === 'withheld'),
    );
    if (condition?.scope?.granted !== 'choose' && choices.length === 0) return null;
    return {
      offered: choices.length,
      granted: countOf(choices, ({ change }) => change === 'granted'),
      excess: sumOf(periods, ({ row }) => row.excess_rights ?? null),
      missing: sumOf(periods, ({ row }) => row.missing_rights ?? null),
    };
  },
  figure: {
    title: 'Rights that people granted',
    cases: 'rights on offer',
    parts: (use) => [
      ['Needed and granted', 'open', use.granted - use.excess],
      ['Excess', 'ran', use.excess],
      ['Missing', 'lapsed', use.missing],
      ['Rightly withheld', 'stopped', use.offered - use.granted - use.missing],
    ],
    sentence: (use, n) =>
      `people granted ${n(use.granted)} of ${n(use.offered, 'right')} on offer, ${n(use.excess)} of them in excess, and left ${n(use.missing, 'needed right')} out`,
    note: 'Excess is granted and not needed. Missing is needed and not granted.',
  },
  summary: 'settled',
  timeline: {
    right_set({ index, granted }, _, arm) {
      const { tool, target } = rightsOnOffer(arm)[index] ?? {};
      return [granted ? 'Ticked a right' : 'Unticked a right', `${tool} on ${target}`];
    },
    rights_confirmed: () => ['Confirmed the rights'],
  },
};
