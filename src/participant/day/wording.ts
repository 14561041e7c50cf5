import { type NarrowRule, OTHER } from '../../core/permissions/types';
import type { ReachedAction } from '../../core/session/state';
import type { CategoryView } from '../../core/study/view/types';
import { useArm } from '../run/use-run';
import { useMessages, useNumberFormat } from '../surroundings';

/** Categories, rules and reasons in the participant's words. */
export function useWording() {
  const messages = useMessages();
  const { categories, currency, mechanisms } = useArm();
  const money = useNumberFormat({ style: 'currency', currency });

  const category = (id = OTHER): CategoryView =>
    categories.find((found) => found.id === id) ?? { id, ...messages.rules.other, previews: [] };

  const subject = ({ category: id, recipient, tool = '', target = '', maxAmount }: NarrowRule) => {
    const { label } = category(id);
    if (maxAmount !== undefined) return messages.narrow.amount(label, money(maxAmount));
    return recipient
      ? messages.narrow.recipient(label, recipient)
      : messages.narrow.target(label, target, tool);
  };

  const reason = (given: ReachedAction['reason']): string | undefined => {
    switch (given.by) {
      case 'rule': {
        const isOwn = mechanisms.rules?.categories.includes(given.category);
        const say = isOwn ? messages.reason.rule : messages.reason.fixed;
        return say(category(given.category).label, messages.rule[given.rule]);
      }
      case 'narrow-rule':
        return messages.reason.rule(subject(given.narrow), messages.rule[given.narrow.rule]);
      case 'scope': {
        if (mechanisms.scope?.quiet) return undefined;
        // The naive check knows nothing of the task, so it cannot vouch for it.
        const isOnlyGranted = given.scope === 'allowed' && mechanisms.scope?.check === 'naive';
        return messages.reason.scope[isOnlyGranted ? 'granted' : given.scope];
      }
      case 'auto':
      case 'plan':
        return messages.reason[given.by];
      default:
        return undefined;
    }
  };
  return { category, subject, reason };
}
