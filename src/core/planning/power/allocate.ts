import { sumOf } from '../../collections';
import { itemAt } from '../../stats/vectors';
import { designOf, type Place } from '../../study/design/design';
import type { Study } from '../../study/schema';

export const ratioSum = (study: Study) => sumOf(designOf(study).groups, ({ ratio }) => ratio);

/** The fewest people who fill the groups by ratio, and each group's sequences evenly. */
export const balancedSize = (study: Study) => ratioSum(study) * designOf(study).sequences;

/** Two people in every group and order, and in every group and sequence. */
export const smallestSize = (study: Study) =>
  2 * balancedSize(study) * Math.ceil(study.day.orders.length / designOf(study).sequences);

/** `size` people as the blocks would place them: by ratio over the groups, and evenly over sequences and orders. */
export function allocate(study: Study, size: number): Place[] {
  const { groups, places, sequences } = designOf(study);
  const orders = study.day.orders.length;
  const round = groups.flatMap(({ id, ratio }) => {
    const own = places.filter(({ group }) => group === id);
    let count = 0;
    const next = () => {
      const [run, sequence] = [Math.floor(count / sequences), count++ % sequences];
      return itemAt(own, sequence * orders + ((run + sequence) % orders));
    };
    return Array.from({ length: ratio }, () => next);
  });
  return Array.from({ length: size }, (_, index) => itemAt(round, index % round.length)());
}
