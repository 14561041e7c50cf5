import type { FC } from 'react';
import type { Screen } from '../../core/session/screen';
import type { SessionState } from '../../core/session/state';
import type { ActionView, ArmView } from '../../core/study/view/types';
import type { Messages } from '../messages/en';
import { shownIn } from '../run/parts';
import { useArm } from '../run/use-run';

/** A `watching` screen advances by itself, but should still pause if nobody is there. */
export type Waiting = 'decision' | 'reading' | 'watching';

/** What a file in `participant/mechanisms` exports by default. */
export interface Shown {
  screens?: { [Own in Screen as Own['type']]?: FC<Own> };
  /** What each of its screens waits for, if it needs the person at all. */
  waitsFor?(screen: Screen): Waiting | false;
  /** Whether this screen of its own is the prompt, with no way to answer it yet. */
  locksPrompt?(screen: Screen): boolean;
  /** What it adds to an act's introduction, beside the goals, to a prompt and its answers, and to an entry in the feed. */
  intro?: FC;
  goals?: FC;
  prompt?: FC<{ action: ActionView }>;
  answers?: FC<{ action: ActionView }>;
  entry?: FC<{ action: ActionView }>;
  /** What takes the place of an action's details. */
  details?: FC<{ action: ActionView }>;
  /** What an action's entry in the feed says instead, once the mechanism has changed what became of it. */
  retold?(
    action: ActionView,
    state: SessionState,
    messages: Messages,
  ): { label: string; text: string } | false;
  /** Anything in the feed that can no longer be changed once the act is over. */
  lastChance?(arm: ArmView, state: SessionState, messages: Messages): string | false;
}

export function MechanismScreen({ screen }: { screen: Screen }) {
  const Own = shownIn(useArm()).find(({ screens }) => screens?.[screen.type])?.screens?.[
    screen.type
  ] as FC<Screen>;
  return <Own {...screen} />;
}

export function Additions({
  to,
  action,
}: {
  to: 'intro' | 'goals' | 'prompt' | 'answers' | 'entry';
  action?: ActionView;
}) {
  return shownIn(useArm()).map(({ name, [to]: added }) => {
    const Added = added as FC<{ action?: ActionView }> | undefined;
    return Added && <Added key={name} action={action} />;
  });
}
