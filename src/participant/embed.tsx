import { type ComponentProps, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import type { LoggedEvent } from '../core/session/events';
import { stepOf } from '../core/session/screen';
import type { SessionState } from '../core/session/state';
import type { Ending } from '../core/study/view/manifest';
import type { EntryView, SessionView } from '../core/study/view/types';
import { loadMessages } from './catalogues';
import { Frame } from './components/frame';
import { Consent } from './door/consent';
import en, { type Messages } from './messages/en';
import type { FetchImage } from './run/images';
import { loadParts } from './run/parts';
import { type PreviewedStudy, possibleEvents, previewOutcome, previewRun } from './run/preview-run';
import { ReplayedContext } from './run/replayed';
import { type Host, Run } from './run/run';
import { EndingScreen } from './screens/ending';
import { Session } from './screens/session';
import { SurroundingsContext, useMessages } from './surroundings';

/**
 * The console's one way into the participant's screens. Both components fill their parent, which needs a
 * height, and scroll inside it. They use no storage, ask only for images, and never take focus or scroll the page.
 */

export { LANGUAGES } from './catalogues';

export type PreviewStart =
  { at: 'consent' } | { at: 'events'; events: readonly LoggedEvent[] } | { at: 'ending'; ending: Ending };

export interface PreviewProps extends PreviewedStudy {
  entry: EntryView;
  fetchImage: FetchImage;
  /** Read once: change the component's `key` to start again. Changed views keep the place where they can. */
  start: PreviewStart;
}

/** The study, to click through. */
export function ParticipantPreview({ entry, fetchImage, start, ...study }: PreviewProps) {
  const [place, setPlace] = useState(start);
  return (
    <Box mode="preview" entry={entry} fetchImage={fetchImage}>
      {place.at === 'events' ? (
        <PreviewSession {...study} events={place.events} />
      ) : (
        <Frame screen={place.at}>
          {place.at === 'ending' ? (
            <EndingScreen outcome={previewOutcome(study.manifest, place.ending)} source="open" />
          ) : (
            <PreviewConsent
              entry={entry}
              onAgree={() => setPlace({ at: 'events', events: [] })}
              onDecline={() => setPlace({ at: 'ending', ending: 'declined' })}
            />
          )}
        </Frame>
      )}
    </Box>
  );
}

const PreviewConsent = (props: Omit<ComponentProps<typeof Consent>, 'messages'>) => (
  <Consent {...props} messages={useMessages()} />
);

function PreviewSession({
  common,
  arm,
  manifest,
  events,
}: PreviewedStudy & { events: readonly LoggedEvent[] }) {
  const log = useRef([...events]);
  const run = useMemo(() => {
    log.current = possibleEvents({ common, arm, manifest }, log.current);
    return previewRun({ common, arm, manifest }, log.current);
  }, [common, arm, manifest]);
  useEffect(() => run.advance(), [run]);
  return <Session run={run} source="open" />;
}

export interface ReplayProps {
  entry: EntryView;
  fetchImage: FetchImage;
  view: SessionView;
  state: SessionState;
  /** What they did next, which is marked if it is an answer. */
  event?: LoggedEvent;
}

/** What a participant had in front of them in this state. Nothing in it can be operated. */
export function ParticipantReplay({ entry, fetchImage, view, state, event }: ReplayProps) {
  const run = useMemo(() => {
    const failure = stepOf(view, state)?.id === 'screening' ? 'screened_out' : 'failed_comprehension';
    const ending = state.failed ? failure : 'completed';
    const outcome = { ending, code: null, redirect: null, debrief: null } as const;
    // A stopped run never calls its host.
    const stopped = new Run({} as Host, {
      view,
      state,
      outcome: state.failed || state.finished ? outcome : null,
    });
    stopped.stop();
    return stopped;
  }, [view, state]);
  return (
    <Box mode="replay" entry={entry} fetchImage={fetchImage}>
      <fieldset key={event?.seq} ref={revealAnswer} disabled className="p-still">
        <ReplayedContext value={event}>
          <Session run={run} source="open" />
        </ReplayedContext>
      </fieldset>
    </Box>
  );
}

/** Scrolls the box alone: `scrollIntoView` would move the console's page too. */
function revealAnswer(still: HTMLElement | null) {
  const box = still?.closest('.p-box');
  const answer = still?.querySelector('[aria-pressed], .p-form .p-option:has(:checked)');
  if (!box || !answer) return;
  const { bottom, height } = answer.getBoundingClientRect();
  box.scrollTop += Math.max(0, bottom + height / 2 - box.getBoundingClientRect().bottom);
}

function Box({
  mode,
  entry,
  fetchImage,
  children,
}: {
  mode: 'preview' | 'replay';
  fetchImage: FetchImage;
  entry: EntryView;
  children: ReactNode;
}) {
  const [messages, setMessages] = useState<Messages | null>();
  useEffect(() => {
    let isCurrent = true;
    const load = () =>
      Promise.all([loadMessages(entry.language), loadParts()])
        .catch(() => [null])
        .then(([loaded]) => isCurrent && setMessages(loaded));
    load();
    addEventListener('online', load);
    return () => {
      removeEventListener('online', load);
      isCurrent = false;
    };
  }, [entry.language]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and a replay has nothing else to focus
    <section className="p-box" aria-label={entry.title} tabIndex={0}>
      {messages === null && <p role="alert">{en.notLoaded.body}</p>}
      {messages && (
        <SurroundingsContext value={{ mode, messages, entry, fetchImage }}>{children}</SurroundingsContext>
      )}
    </section>
  );
}
