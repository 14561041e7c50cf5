import { createGestureGuard } from '../components/gestures';
import { Shell } from '../components/shell';
import type { Phase, Visit } from '../live/visit';
import type { DoorSurroundings } from '../surroundings';
import { Consent } from './consent';
import { Notice } from './notice';
import { toDom } from './to-dom';

/*
 * The door is what people meet before a session: the consent page, and the notices. React is three quarters of a
 * study's download, so these are drawn without it, and it arrives while they are being read.
 */

export type DoorPhase = Extract<Phase, { at: 'loading' | 'notice' | 'consent' }>;
export const isAtDoor = (phase: Phase): phase is DoorPhase =>
  ['loading', 'notice', 'consent'].includes(phase.at);

interface DoorProps extends DoorSurroundings {
  visit: Visit;
  phase: DoorPhase;
}

const guard = createGestureGuard();

function Door({ visit, phase, ...surroundings }: DoorProps) {
  const { entry, messages } = surroundings;
  if (phase.at === 'loading') {
    return (
      <div className="p-loading p-late" role="status" aria-label={messages.waiting.title}>
        <span className="p-spinner" />
      </div>
    );
  }
  return (
    <Shell mode="live" {...surroundings} {...guard.handlers}>
      {phase.at === 'notice' && <Notice visit={visit} kind={phase.kind} entry={entry} messages={messages} />}
      {phase.at === 'consent' && entry && (
        <Consent
          entry={entry}
          messages={messages}
          hasChanged={phase.changedTo !== undefined}
          isStarting={phase.isStarting}
          onAgree={() => visit.agree()}
          onDecline={() => visit.decline()}
        />
      )}
    </Shell>
  );
}

function nameOf(phase: DoorPhase): string {
  if (phase.at === 'notice') return `notice/${phase.kind}`;
  return phase.at === 'consent' && phase.changedTo ? `consent/${phase.changedTo}` : phase.at;
}

let drawn: { page: HTMLElement; content: string } | undefined;

/** Draws the phase in `root`, unless it is there already. */
export function showDoor(root: HTMLElement, props: DoorProps) {
  const [page] = toDom(<Door {...props} />) as [HTMLElement];
  const content = page.outerHTML;
  if (drawn?.page.isConnected && drawn.content === content) return;
  const screen = nameOf(props.phase);
  const isNewScreen = !drawn?.page.isConnected || drawn.page.dataset.screen !== screen;
  drawn = { page, content };
  guard.unpainted();
  root.replaceChildren(page);
  [...page.querySelectorAll<HTMLElement>('[data-lead]')].at(-1)?.focus({ preventScroll: true });
  if (isNewScreen) scrollTo(0, 0);
  requestAnimationFrame(() => {
    guard.painted(performance.now());
    page.dataset.screen = screen;
  });
}
