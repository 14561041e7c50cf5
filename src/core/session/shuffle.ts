import { groupBy } from '../collections';
import { restoreView, type StoredView } from '../stored-view';
import type { ActionView, CommonView, PlaceView, SessionView } from '../study/view/types';
import { inOwnOrder } from './questions';
import { shuffled } from './seeded';

// Stored logs are replayed through this, so the order that it gives for a seed can never change.

/**
 * Reorders so that each item comes after those it requires. Dependent items only swap places with each other, so the
 * rest keep their random positions.
 */
function honouring(order: readonly number[], needsOf: (number: number) => readonly number[]): number[] {
  const families = new Map(order.map((number) => [number, number]));
  for (const number of order) {
    for (const need of needsOf(number)) {
      const [own, other] = [families.get(number) ?? number, families.get(need)];
      for (const [member, family] of families) if (family === other) families.set(member, own);
    }
  }
  const waiting = new Set(order);
  return order.map((slot) => {
    const isNext = (number: number) =>
      families.get(number) === families.get(slot) && !needsOf(number).some((need) => waiting.has(need));
    const next = [...waiting].find(isNext) ?? slot;
    waiting.delete(next);
    return next;
  });
}

export interface DayOrder {
  /** The published view's acts and actions, by their numbers there, in the order in which one person meets them. */
  acts: number[];
  positions: number[];
}

export function dayOrderOf({ acts, actions, shuffle = [] }: PlaceView, seed: number): DayOrder {
  const byAct = groupBy(actions, ({ act }) => act);
  const needsOfAction = (position: number) => actions[position - 1]?.requires ?? [];
  const positionsIn = (act: number) => (byAct.get(act) ?? []).map(({ position }) => position);
  const needsOfAct = (act: number) =>
    positionsIn(act)
      .flatMap(needsOfAction)
      .flatMap((need) => actions[need - 1]?.act ?? [])
      .filter((other) => other !== act);

  const numbers = acts.map((_, index) => index + 1);
  const actOrder = [...groupBy(numbers, (act) => acts[act - 1]?.period)].flatMap(([period, own]) =>
    shuffle.includes('acts') ? honouring(shuffled(own, seed, `period ${period}`), needsOfAct) : own,
  );
  const positions = actOrder.flatMap((act) =>
    shuffle.includes('actions')
      ? honouring(shuffled(positionsIn(act), seed, `act ${act}`), needsOfAction)
      : positionsIn(act),
  );
  return { acts: actOrder, positions };
}

/** A published view as one person meets it, with its acts and actions numbered in that order. */
function shuffledView(arm: PlaceView, seed: number): PlaceView {
  if (!arm.shuffle) return arm;
  const { acts, positions } = dayOrderOf(arm, seed);
  const renumbered = (action: ActionView): ActionView => ({
    ...action,
    position: positions.indexOf(action.position) + 1,
    act: acts.indexOf(action.act) + 1,
    requires: action.requires?.map((need) => positions.indexOf(need) + 1),
  });
  return {
    ...arm,
    shuffle: undefined,
    acts: acts.flatMap((act) => arm.acts[act - 1] ?? []),
    actions: positions.flatMap((position) => arm.actions[position - 1] ?? []).map(renumbered),
  };
}

/** The same object, unless some of its questions are shuffled. */
function withOwnQuestions<View extends Pick<PlaceView, 'steps' | 'probes'>>(view: View, seed: number): View {
  if (![...view.steps, ...(view.probes ?? [])].some((step) => 'questions' in step && step.shuffle))
    return view;
  const probes = view.probes?.map((probe) => inOwnOrder(probe, seed));
  return { ...view, steps: view.steps.map((step) => inOwnOrder(step, seed)), probes };
}

/** What the reducer takes, from what the server sends. */
export const openView = (common: CommonView, arm: StoredView | null, seed: number): SessionView => ({
  common: withOwnQuestions(common, seed),
  arm: arm && withOwnQuestions(shuffledView(restoreView(arm), seed), seed),
  seed,
});
