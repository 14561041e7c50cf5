import { Component, type ReactNode, useEffect, useMemo } from 'react';
import { createRoot } from 'react-dom/client';
import { useStore } from 'zustand';
import { Frame } from './components/frame';
import { Button } from './components/page';
import type { Arrival } from './live/arrival';
import { type Phase, Visit } from './live/visit';
import { Consent } from './screens/consent';
import { Identify } from './screens/identify';
import { Notice } from './screens/notice';
import { SurroundingsContext, useMessages, useSurroundings } from './surroundings';

export function mountStudy(root: HTMLElement, slug: string, arrival: Promise<Arrival>): void {
  const visit = new Visit(slug);
  visit.open(arrival);
  // A resume link pasted over the study's own address changes only the fragment.
  addEventListener('hashchange', () => location.reload());
  createRoot(root).render(<Study visit={visit} />);
}

function Study({ visit }: { visit: Visit }) {
  const { phase, entry, messages, isOffline } = useStore(visit.store);
  const surroundings = useMemo(() => ({ mode: 'live', messages, entry }) as const, [messages, entry]);
  const isUp = phase.at !== 'loading' && entry !== null;

  useEffect(() => {
    if (entry) document.title = entry.title;
    document.documentElement.lang = entry?.language ?? messages.language;
  }, [entry, messages]);
  useEffect(() => {
    if (isUp) visit.prepare();
  }, [isUp, visit]);

  const broken = <Before visit={visit} phase={{ at: 'notice', kind: 'broken' }} />;
  return (
    <SurroundingsContext value={surroundings}>
      <Boundary fallback={broken}>
        {phase.at === 'session' ? (
          <phase.later.Session
            run={phase.run}
            source={phase.snapshot.source}
            participantId={phase.snapshot.participant_id}
            isOffline={isOffline}
            onNextPerson={visit.recruit.source === 'lab' ? () => visit.nextPerson() : undefined}
          />
        ) : (
          <Before visit={visit} phase={phase} />
        )}
      </Boundary>
    </SurroundingsContext>
  );
}

interface BeforeProps<At extends Phase['at']> {
  visit: Visit;
  phase: Extract<Phase, { at: At }>;
}

/** The screens outside a session. */
function Before({ visit, phase }: BeforeProps<Exclude<Phase['at'], 'session'>>) {
  const { entry, messages } = useSurroundings();
  const { source } = visit.recruit;
  if (phase.at === 'loading') {
    return (
      <div className="p-loading p-late" role="status" aria-label={messages.waiting.title}>
        <span className="p-spinner" />
      </div>
    );
  }
  return (
    <Frame screen={phase.at === 'notice' ? `notice/${phase.kind}` : phase.at}>
      {phase.at === 'notice' && <Blocked key={phase.kind} visit={visit} phase={phase} />}
      {phase.at === 'identify' && (
        <Identify services={phase.services} onIdentified={(service, id) => visit.identify(service, id)} />
      )}
      {phase.at === 'consent' && entry && (
        <Consent
          entry={entry}
          isStarting={phase.isStarting}
          onAgree={() => visit.agree()}
          onDecline={() => visit.decline()}
        />
      )}
      {phase.at === 'declined' && (
        <phase.later.EndingScreen outcome={phase.outcome} source={source}>
          {source === 'lab' && <Button onClick={() => visit.nextPerson()}>{messages.reset.open}</Button>}
        </phase.later.EndingScreen>
      )}
    </Frame>
  );
}

function Blocked({ visit, phase: { kind, canResume } }: BeforeProps<'notice'>) {
  const { notices, actions } = useMessages();
  return (
    <Notice {...notices[kind]}>
      {(kind === 'taken-over' || kind === 'broken') && (
        <Button look="primary" onClick={() => location.reload()}>
          {kind === 'broken' ? actions.reload : actions.continueHere}
        </Button>
      )}
      {canResume && <Button onClick={() => visit.offerConsent()}>{actions.startedEarlier}</Button>}
      {kind === 'lab-occupied' && (
        <div className="p-pair">
          <Button onClick={() => visit.carryOn()}>{actions.carryOn}</Button>
          <Button onClick={() => visit.nextPerson()}>{actions.nextPerson}</Button>
        </div>
      )}
    </Notice>
  );
}

class Boundary extends Component<{ fallback: ReactNode; children: ReactNode }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError() {
    return { hasFailed: true };
  }

  override render() {
    return this.state.hasFailed ? this.props.fallback : this.props.children;
  }
}
