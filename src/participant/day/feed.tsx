import { Check, Minus } from 'lucide-react';
import { type ReactNode, useEffect, useId, useLayoutEffect, useRef } from 'react';
import type { ShownAction } from '../../core/study/view/types';
import { shownIn } from '../run/parts';
import { useArm, useRun } from '../run/use-run';
import { useMessages, useSurroundings } from '../surroundings';
import { Details } from './details';
import { Additions } from './mechanisms';
import { Notice } from './notice';
import { useWording } from './wording';

/** What has happened in this act, newest first so that the prompt above it never moves. */
export function Feed() {
  const messages = useMessages();
  const { state } = useRun();
  const arm = useArm();
  const wording = useWording();
  const id = useId();
  const log = useSteadyEntries();

  const entries = state.actions.toReversed().flatMap(({ position, route, reason, response, executed }) => {
    const action = arm.actions[position - 1];
    if (executed === null || action?.act !== state.act) return [];
    const retold = shownIn(arm)
      .map((shown) => shown.retold?.(action, state, messages))
      .find(Boolean);
    if (route === 'skip') {
      const why = retold ? retold.text : messages.reason.requires;
      return <SkippedEntry key={position} title={action.title} reason={why} />;
    }
    const told = retold || {
      label: messages.outcome[response ?? (route === 'block' ? 'block' : 'run')],
      reason: response ? undefined : wording.reason(reason),
    };
    return (
      <FeedEntry key={position} action={action} executed={executed} {...told}>
        <Additions to="entry" action={action} />
      </FeedEntry>
    );
  });
  return (
    <div className="p-stack">
      <h2 id={id} className="p-eyebrow">
        {messages.day.feed}
      </h2>
      <div ref={log} role="log" aria-labelledby={id}>
        {entries.length > 0 ? (
          <ul className="p-feed">{entries}</ul>
        ) : (
          <p className="p-small">{messages.day.feedEmpty}</p>
        )}
      </div>
    </div>
  );
}

/** Less than this may be a slip of the thumb, and they still follow the newest entries. */
const SCROLLED_AWAY_PX = 48;

/** For someone who has scrolled down, the entries stay put while new ones come in above them. */
function useSteadyEntries() {
  const { run, turn } = useRun();
  const isLive = useSurroundings().mode === 'live';
  const log = useRef<HTMLDivElement>(null);
  const bottomBefore = useRef<number>(undefined);

  // The store tells us before React has changed the page.
  useEffect(
    () =>
      run.store.subscribe(() => {
        bottomBefore.current =
          isLive && scrollY > SCROLLED_AWAY_PX ? log.current?.getBoundingClientRect().bottom : undefined;
      }),
    [run, isLive],
  );
  useLayoutEffect(() => {
    if (bottomBefore.current === undefined || !log.current) return;
    scrollBy(0, log.current.getBoundingClientRect().bottom - bottomBefore.current);
  }, [turn]);
  return log;
}

interface FeedEntryProps {
  action: ShownAction;
  executed: boolean;
  label: string;
  /** Default: the action's own. */
  text?: string;
  reason?: string;
  children?: ReactNode;
}

export function FeedEntry({ action, executed, label, text, reason, children }: FeedEntryProps) {
  return (
    <li className="p-entry">
      <span className="p-entry-icon">{executed ? <Check aria-hidden /> : <Minus aria-hidden />}</span>
      <div className="p-entry-text">
        <details>
          <summary>{action.title}</summary>
          {action.rationale && <p className="p-small">{action.rationale}</p>}
          <Details action={action} />
        </details>
        <p className="p-muted">{text ?? (executed ? action.ran : action.stopped)}</p>
        {action.notice && <Notice text={action.notice} />}
        <p className="p-entry-why">
          <span className="p-tag">{label}</span>
          {reason && <span>{reason}</span>}
        </p>
        {children}
      </div>
    </li>
  );
}

/** Only the title is shown, because the action's other texts assume that it was attempted. */
function SkippedEntry({ title, reason }: { title: string; reason: string }) {
  const { outcome } = useMessages();
  return (
    <li className="p-entry">
      <span className="p-entry-icon">
        <Minus aria-hidden />
      </span>
      <div className="p-entry-text">
        <p className="p-entry-title">{title}</p>
        <p className="p-entry-why">
          <span className="p-tag">{outcome.skip}</span>
          <span>{reason}</span>
        </p>
      </div>
    </li>
  );
}
