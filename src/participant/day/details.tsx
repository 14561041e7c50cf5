import { armIn } from '../../core/session/periods';
import type { ActionView, ShownAction } from '../../core/study/view/types';
import { shownIn } from '../run/parts';
import { useRun } from '../run/use-run';
import { Artefact } from './artefact';

/** An action's details, or what a mechanism puts in their place. Nothing else in the day draws them. */
export function Details({ action }: { action: ShownAction | ActionView }) {
  const { view, state } = useRun();
  const Own = shownIn(view.arm && armIn(view.arm, state)).find(({ details }) => details)?.details;
  // The practice action has no position, and recall comes after the day.
  const isInDay = 'position' in action && view.arm?.probes?.[state.probes[0]?.probe ?? -1]?.at !== 'recall';
  return Own && isInDay ? <Own action={action} /> : <Artefact details={action.details} />;
}
