import type { LoggedEvent } from '../core/session/events';
import type { SessionState } from '../core/session/state';
import type { Ending, Manifest } from '../core/view/manifest';
import type { ArmView, CommonView, EntryView, SessionView } from '../core/view/types';

/**
 * The console's one way into the participant's screens. Both components fill their parent, which needs a
 * height, and scroll inside it. They use no network or storage, and never take focus or scroll the page.
 */

/** The language codes that have a message catalogue. */
export const LANGUAGES: readonly string[] = ['en', 'nl'];

export type PreviewStart =
  { at: 'consent' } | { at: 'events'; events: readonly LoggedEvent[] } | { at: 'ending'; ending: Ending };

export interface PreviewProps {
  entry: EntryView;
  common: CommonView;
  /** The arm that the preview is assigned to. */
  arm: ArmView;
  /** Grades the checks, and gives the debrief and codes. */
  manifest: Manifest;
  /** Read once: change the component's `key` to start again. Changed views keep the place where they can. */
  start: PreviewStart;
}

/** The study, to click through. */
export function ParticipantPreview({ entry }: PreviewProps) {
  return <p>{entry.title}</p>;
}

export interface ReplayProps {
  entry: EntryView;
  view: SessionView;
  state: SessionState;
}

/** What a participant had in front of them in this state. Nothing in it can be operated. */
export function ParticipantReplay({ entry }: ReplayProps) {
  return <p>{entry.title}</p>;
}
