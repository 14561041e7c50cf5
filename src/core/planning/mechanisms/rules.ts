import type { Rule } from '../../permissions/types';
import type { SessionEvent } from '../../session/events';
import { settingAll } from '../../session/mechanisms/rules';
import type { RuleChange } from '../../session/state';
import type { Played } from './mechanism';

const isSet = ({ change }: RuleChange) => change === 'set';

export const rules: Played<'rules', 'keep_preselected' | 'settle_after_preview'> = {
  chances: { keep_preselected: 0.4, settle_after_preview: 0.25 },
  player:
    (own, { random, traits, milliseconds }) =>
    (screen) => {
      if (screen.type !== 'rules') return undefined;
      const { categories, options, preselect, preview, maxAsks = categories.length } = own;
      const settled = options.filter((rule) => rule !== 'ask');
      const pick = (category: string, among: Rule[]) =>
        random.weighted(among, (rule) => (traits.rules_by_category[category] ?? traits.rules)[rule]) ??
        'allow';
      const choose = (category: string) =>
        preselect && random.chance(traits.keep_preselected)
          ? preselect
          : pick(category, preview && random.chance(traits.settle_after_preview) ? settled : options);
      const chosen = new Map(categories.map((category) => [category, choose(category)]));
      const asked = categories.filter((category) => chosen.get(category) === 'ask');
      for (const category of random.shuffled(asked).slice(maxAsks))
        chosen.set(category, pick(category, settled));
      const changes = [...chosen].filter(([, rule]) => rule !== preselect);
      return [
        ...changes.map(([category, rule]): SessionEvent => ({ type: 'rule_set', category, rule })),
        { type: 'rules_confirmed', ms: milliseconds(traits.setup_seconds) },
      ];
    },
  tour: (own) =>
    own.options.map((rule) => ({ type }, { ruleChanges }) => {
      if (type !== 'rules') return undefined;
      return ruleChanges.some(isSet) ? { type: 'rules_confirmed', ms: 0 } : settingAll(own, rule);
    }),
  caption: ({ type }, { rules, ruleChanges }, { preview }) =>
    type === 'rules' &&
    (preview && ruleChanges.some(isSet) ? `rules set to ${Object.values(rules)[0]}` : 'setting rules'),
  standsAlone: ({ preview }) => !preview,
};
