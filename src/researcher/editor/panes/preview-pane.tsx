import { Monitor, RotateCcw, Smartphone } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { unshuffled } from '../../../core/planning/reach';
import { designOf } from '../../../core/study/design/design';
import type { Levels } from '../../../core/study/design/levels';
import { cellNoun } from '../../../core/study/design/words';
import type { Study } from '../../../core/study/schema';
import { ParticipantPreview } from '../../../participant/embed';
import { Empty, Field, IconButton, SelectField, sentenceCase } from '../../../ui';
import { useFetchImage } from '../../shell/images';
import { useDraft } from '../draft/session';
import { usePlace } from '../place';
import { PeriodField } from './period-field';
import { previewOf, type Stop } from './preview-stops';
import { isPicked, nearestCell, type Target, targetFor } from './preview-target';

const WIDTHS = { phone: 375, desktop: 1100 };
/** Stops that only some cells or periods have. In the others, the preview goes to the period's start. */
const IN_A_PERIOD = /^(rules|act:|action:|question:.*:)/;

function StopPicker(props: { stops: Stop[]; value: string; onChange(stop: string): void }) {
  const { stops, value, onChange } = props;
  return (
    <Field label="Step">
      {(control) => (
        <select
          className="ui-input"
          {...control}
          value={value}
          onChange={({ target }) => onChange(target.value)}
        >
          {[...new Set(stops.map(({ group }) => group))].map((name) => (
            <optgroup key={name} label={name}>
              {stops
                .filter(({ group }) => group === name)
                .map(({ id, label }) => (
                  <option key={id} value={id}>
                    {label.length > 70 ? `${label.slice(0, 70)}…` : label}
                  </option>
                ))}
            </optgroup>
          ))}
        </select>
      )}
    </Field>
  );
}

/** Shrinks the screen inside it to fit, rather than squeezing its layout. */
function fitScreen(stage: HTMLDivElement) {
  const observer = new ResizeObserver(() => stage.style.setProperty('--room', String(stage.clientWidth)));
  observer.observe(stage);
  return () => observer.disconnect();
}

export default function PreviewPane({ study: given }: { study: Study }) {
  const [wanted, setWanted] = useState<Target & { levels?: Levels }>({});
  const [device, setDevice] = useState<keyof typeof WIDTHS>('phone');
  const [restarts, setRestarts] = useState(0);
  const subject = usePlace((place) => place.subject);
  // As text, so that an edit that leaves the target as it is moves nothing.
  const followed = useDraft(({ data }) => JSON.stringify([subject, subject && targetFor(data, subject)]));
  useEffect(() => setWanted((before) => ({ ...before, ...JSON.parse(followed)[1] })), [followed]);

  const study = useMemo(() => unshuffled(given), [given]);
  const { cells, periods } = designOf(study);
  const { orders } = study.day;
  const cell = nearestCell(cells, wanted.levels ?? {}, (one) =>
    wanted.stop === 'rules' ? one.rules : isPicked(one, wanted.picks),
  );
  if (cell.levels !== wanted.levels) setWanted({ ...wanted, levels: cell.levels });
  const period = Math.min(wanted.period ?? 1, periods);
  const order = (orders.find(({ id }) => id === wanted.order) ?? orders[0])?.id ?? '';
  const { shown, stops, startAt } = useMemo(
    () => previewOf(study, cell, period, order),
    [study, cell, period, order],
  );
  const stopAt = (id?: string) => stops.find((one) => one.id === id);
  const stop = stopAt(wanted.stop) ?? stopAt(IN_A_PERIOD.test(wanted.stop ?? '') ? 'briefing' : 'consent');
  if (!stop) return null;

  return (
    <>
      <div className="editor-preview-bar" data-cells={cellNoun(study) === 'cell' || undefined}>
        <SelectField
          label={sentenceCase(cellNoun(study))}
          value={cell.id}
          options={cells.map(({ id }) => id)}
          onChange={(id) => {
            const { levels, rules } = cells.find((one) => one.id === id) ?? cell;
            setWanted({
              ...wanted,
              levels,
              picks: [],
              stop: stop.id === 'rules' && !rules ? 'briefing' : wanted.stop,
            });
          }}
        />
        <PeriodField
          periods={periods}
          value={period}
          onChange={(next) =>
            setWanted({ ...wanted, period: next, stop: IN_A_PERIOD.test(stop.id) ? stop.id : 'briefing' })
          }
        />
        <SelectField
          label="Order"
          value={order}
          options={orders.map(({ id }) => id)}
          onChange={(id) => setWanted({ ...wanted, order: id })}
        />
        <StopPicker stops={stops} value={stop.id} onChange={(id) => setWanted({ ...wanted, stop: id })} />
        <span>
          <IconButton label="Restart this step" icon={RotateCcw} onClick={() => setRestarts(restarts + 1)} />
          <IconButton
            label="Phone width"
            icon={Smartphone}
            aria-pressed={device === 'phone'}
            onClick={() => setDevice('phone')}
          />
          <IconButton
            label="Desktop width"
            icon={Monitor}
            aria-pressed={device === 'desktop'}
            onClick={() => setDevice('desktop')}
          />
        </span>
      </div>
      <div className="editor-stage" ref={fitScreen}>
        <div
          className="editor-screen"
          data-own-undo
          style={{ width: WIDTHS[device], zoom: `min(1, (var(--room, 400) - 24) / ${WIDTHS[device]})` }}
        >
          <Screens
            key={[cell.id, period, order, stop.id, stops.indexOf(stop), restarts].join()}
            shown={shown}
            start={() => startAt(stop)}
          />
        </div>
      </div>
    </>
  );
}

type Preview = ReturnType<typeof previewOf>;

function Screens(props: { shown: Preview['shown']; start(): ReturnType<Preview['startAt']> }) {
  const [start] = useState(props.start);
  const fetchImage = useFetchImage();
  if (start) return <ParticipantPreview {...props.shown} fetchImage={fetchImage} start={start} />;
  return (
    <Empty title="This question does not come up here">
      It waits for a decision that the preview was not asked to make. Try another cell or period.
    </Empty>
  );
}
