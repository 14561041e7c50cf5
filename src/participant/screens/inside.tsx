import { flushSync } from 'react-dom';
import { createRoot, type Root } from 'react-dom/client';
import { Frame } from '../components/frame';
import { Button } from '../components/page';
import type { DoorPhase } from '../door/door';
import type { Phase, Visit } from '../live/visit';
import { type Surroundings, SurroundingsContext } from '../surroundings';
import { EndingScreen } from './ending';
import { Identify } from './identify';
import { Session } from './session';

interface Shown {
  visit: Visit;
  phase: Exclude<Phase, DoorPhase>;
  isOffline: boolean;
  surroundings: Surroundings;
}

/** Everything past the door, which React draws. */
export class Inside {
  #root: Root | undefined;

  constructor(readonly container: HTMLElement) {}

  show(shown: Shown) {
    // React is still at work when it reports an error, and cannot be closed until it has done.
    const onUncaughtError = (error: unknown) => queueMicrotask(() => shown.visit.fail(error));
    const fetchImage = shown.phase.at === 'session' ? shown.phase.fetchImage : undefined;
    const screen = (
      <SurroundingsContext value={{ ...shown.surroundings, fetchImage }}>
        <Screen {...shown} />
      </SurroundingsContext>
    );
    if (this.#root) return this.#root.render(screen);
    this.#root = createRoot(this.container, { onUncaughtError });
    // The first screen goes ahead of the first upload.
    flushSync(() => this.#root?.render(screen));
  }

  close() {
    this.#root?.unmount();
    this.#root = undefined;
  }
}

function Screen({ visit, phase, isOffline, surroundings }: Shown) {
  const { source } = visit.link;
  const onNextPerson = visit.isShared ? () => visit.nextPerson() : undefined;
  if (phase.at === 'session') {
    return (
      <Session
        key={phase.run.id}
        run={phase.run}
        source={phase.snapshot.source}
        cameBy={source}
        participantId={phase.snapshot.participant_id}
        isOffline={isOffline}
        onNextPerson={onNextPerson}
      />
    );
  }
  return (
    <Frame screen={phase.at}>
      {phase.at === 'identify' ? (
        <Identify sources={phase.sources} onIdentified={(from, id) => visit.identify(from, id)} />
      ) : (
        <EndingScreen outcome={phase.outcome} source={source}>
          {onNextPerson && <Button onClick={onNextPerson}>{surroundings.messages.reset.open}</Button>}
        </EndingScreen>
      )}
    </Frame>
  );
}
