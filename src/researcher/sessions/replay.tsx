import { Download, Pause, Play, SkipBack, SkipForward } from 'lucide-react';
import { Fragment, useEffect, useMemo, useRef, useState } from 'react';
import type { SessionRecord } from '../../core/session/record';
import { seedOf } from '../../core/session/seeded';
import { placeOf } from '../../core/study/design/design';
import type { Study } from '../../core/study/schema';
import { entryView, sessionView } from '../../core/study/view/views';
import { ParticipantReplay } from '../../participant/embed';
import { Button, Card, download, formatDuration, IconButton, Menu } from '../../ui';
import { useFetchImage } from '../shell/images';
import { policyFilesOf } from './policy-file';
import { type Entry, timelineOf } from './timeline';

/** Playback keeps the participant's own pace, within these bounds. */
const HOLD_MS = { least: 400, most: 3_000 };

export function Replay({ study, record }: { study: Study; record: SessionRecord }) {
  const { condition, order, events } = record;
  const seed = seedOf(record.participant_id);
  const fetchImage = useFetchImage();
  const entry = useMemo(() => entryView(study), [study]);
  const view = useMemo(() => sessionView(study, condition, order, seed), [study, condition, order, seed]);
  const { entries, state } = useMemo(() => timelineOf(view, events), [view, events]);
  const files = useMemo(() => policyFilesOf(view, state), [view, state]);
  const cells = placeOf(study, condition, order)?.cells.map(({ id }) => id) ?? [];
  const [index, setIndex] = useState(0);
  const [wantsToPlay, setWantsToPlay] = useState(false);
  const last = entries.length - 1;
  const isPlaying = wantsToPlay && index < last;
  const current = entries[index];

  useEffect(() => {
    if (!isPlaying) return undefined;
    const tookMs = (entries[index]?.t ?? 0) - (entries[index - 1]?.t ?? 0);
    const timer = setTimeout(
      () => setIndex(index + 1),
      Math.min(Math.max(tookMs, HOLD_MS.least), HOLD_MS.most),
    );
    return () => clearTimeout(timer);
  }, [isPlaying, index, entries]);

  function seek(to: number) {
    setWantsToPlay(false);
    setIndex(Math.min(Math.max(to, 0), last));
  }

  function togglePlay() {
    if (index === last) setIndex(0);
    setWantsToPlay(!isPlaying);
  }

  if (!current) return null;
  return (
    <div className="sessions-replay">
      <Card title="Timeline" flush actions={files.length > 0 && <RulesButton files={files} cells={cells} />}>
        <Timeline entries={entries} cells={cells} index={index} onSeek={seek} />
      </Card>
      <section className="ui-card sessions-player" aria-label="Replay">
        <div className="sessions-transport">
          <IconButton label="Previous event" icon={SkipBack} onClick={() => seek(index - 1)} />
          <IconButton
            label={isPlaying ? 'Pause' : 'Play'}
            icon={isPlaying ? Pause : Play}
            onClick={togglePlay}
          />
          <IconButton label="Next event" icon={SkipForward} onClick={() => seek(index + 1)} />
          <input
            type="range"
            aria-label="Event"
            aria-valuetext={`${index + 1} of ${entries.length}: ${current.what}`}
            max={last}
            value={index}
            onChange={(event) => seek(event.target.valueAsNumber)}
          />
          <span className="ui-muted">{formatDuration(current.t)}</span>
        </div>
        <div className="sessions-screen">
          <ParticipantReplay
            entry={entry}
            fetchImage={fetchImage}
            view={view}
            state={current.shown}
            event={current.event}
          />
        </div>
      </section>
    </div>
  );
}

const periodName = (cells: readonly string[], period: number) => `Period ${period}: ${cells[period - 1]}`;

/** Rules are set anew in each period, so with several the researcher chooses which. */
function RulesButton({ files, cells }: { files: ReturnType<typeof policyFilesOf>; cells: string[] }) {
  const items = files.map(({ period, text }) => ({
    label: periodName(cells, period),
    onSelect: () =>
      download(cells.length > 1 ? `policy-period-${period}.yaml` : 'policy.yaml', text, 'application/yaml'),
  }));
  const button = (onClick?: () => void) => (
    <Button size="small" icon={Download} onClick={onClick}>
      Rules as a policy file
    </Button>
  );
  return cells.length > 1 ? <Menu trigger={button()} items={items} /> : button(items[0]?.onSelect);
}

interface TimelineProps {
  entries: Entry[];
  /** The id of each period's cell. */
  cells: string[];
  index: number;
  onSeek(index: number): void;
}

function Timeline({ entries, cells, index, onSeek }: TimelineProps) {
  const list = useRef<HTMLDivElement>(null);

  // `scrollIntoView` would move the whole page too.
  useEffect(() => {
    const box = list.current;
    const row = box?.querySelectorAll('button')[index];
    if (!box || !row) return;
    const top = row.offsetTop - box.scrollTop;
    if (top < 0 || top + row.offsetHeight > box.clientHeight)
      box.scrollTop = row.offsetTop - box.clientHeight / 3;
  }, [index]);

  return (
    <div ref={list} className="sessions-timeline">
      {entries.map(({ seq, t, period, step, what, detail }, at) => (
        <Fragment key={seq}>
          {cells.length > 1 && period && period !== entries[at - 1]?.period && (
            <h3 className="sessions-period">{periodName(cells, period)}</h3>
          )}
          {(step !== entries[at - 1]?.step || period !== entries[at - 1]?.period) && <h3>{step}</h3>}
          <button type="button" aria-current={at === index || undefined} onClick={() => onSeek(at)}>
            <span className="ui-muted">{formatDuration(t)}</span>
            <span>
              {detail && <span className="ui-muted">{detail}</span>}
              {what}
            </span>
          </button>
        </Fragment>
      ))}
    </div>
  );
}
