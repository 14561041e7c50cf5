import { actionsOf } from '../src/core/study/contents';
import { shippedStudy } from '../src/core/study/testing/studies';

/** The travel day's actions over and over, all in one act: the longest list that a form can show. */
export function dayOf(size: number) {
  const { study } = shippedStudy();
  const actions = actionsOf(study).map(({ act, ...action }) => action);
  const repeated = Array.from({ length: size }, (_, index) => ({
    ...structuredClone(actions[index % actions.length]),
    id: `action-${index}`,
  }));
  return { day: { acts: [{ ...study.day.acts[0], actions: repeated }], orders: [{ id: 'A' }] } };
}
