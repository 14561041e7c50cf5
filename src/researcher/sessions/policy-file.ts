import { Document } from 'yaml';
import { type NarrowRule, OTHER, type Rule } from '../../core/permissions/types';
import { armsOf, periodStatesOf } from '../../core/session/periods';
import type { SessionState } from '../../core/session/state';
import type { SessionView } from '../../core/study/view/types';
import { CATEGORIES } from '../../mapper/labels';

const KNOWN: readonly string[] = [...CATEGORIES, OTHER];

/** A participant's rules as the text of a policy file for `oversight-lab proxy`. */
export function policyFileOf(
  rules: Readonly<Record<string, Rule>>,
  narrow: readonly NarrowRule[] = [],
): string {
  const usable = narrow.filter(({ category }) => category === undefined || KNOWN.includes(category));
  const unknown = Object.keys(rules).filter((category) => !KNOWN.includes(category));
  const hasAmounts = usable.some(({ maxAmount }) => maxAmount !== undefined);
  const document = new Document({
    format: 1,
    rules: {
      ...Object.fromEntries(CATEGORIES.map((category) => [category, rules[category] ?? 'ask'])),
      // Drop `other: allow`. It is safe in a study, but a real tool with no category may just be mislabelled.
      other: rules[OTHER] === 'allow' ? undefined : rules[OTHER],
    },
    ...(usable.length > 0 && {
      narrower: usable.map(({ maxAmount, ...named }) => ({ ...named, max_amount: maxAmount })),
    }),
    ...(hasAmounts && { arguments: { amount: 'amount' } }),
  });
  document.commentBefore = [
    ' Use with: oversight-lab proxy --policy FILE -- COMMAND',
    ...(usable.length > 0
      ? [' The narrower rules name what the study showed. Change them to fit your server.']
      : []),
    ...(hasAmounts
      ? [' A max_amount is also the total for 24 hours, until you add a max_total. Add its currency too.']
      : []),
    ...(rules[OTHER] === 'allow'
      ? [' The study allowed actions with no category. Here those run if they only read, and otherwise ask.']
      : []),
    ...unknown.map(
      (category) =>
        ` Left out, because the proxy has no such category: ${JSON.stringify(category)}: ${rules[category]}`,
    ),
  ].join('\n');
  return document.toString();
}

/** One for each period in which the person confirmed rules or made narrower ones, as those stood at its end. */
export function policyFilesOf({ arm }: SessionView, state: SessionState) {
  const arms = arm ? armsOf(arm) : [];
  return periodStatesOf(state).flatMap(({ rules, narrow, ruleChanges }, index) =>
    !ruleChanges.some(({ change }) => change === 'confirmed' || change === 'added')
      ? []
      : {
          period: index + 1,
          text: policyFileOf({ ...rules, ...arms[index]?.mechanisms.rules?.fixed }, narrow),
        },
  );
}
