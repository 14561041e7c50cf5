import { Printer } from 'lucide-react';
import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { capitalised } from '../../core/analysis/format';
import type { Still } from '../../core/planning/album';
import * as methods from '../../core/planning/methods';
import { screenTour } from '../../core/planning/screen-tour';
import { screenOf } from '../../core/session/screen';
import { studyHash } from '../../core/stored';
import { dayVaries } from '../../core/study/design/day';
import { designOf } from '../../core/study/design/design';
import { cellsInWords } from '../../core/study/design/words';
import { exitsOf } from '../../core/study/exits';
import { publishCommon } from '../../core/study/publish';
import type { Study } from '../../core/study/schema';
import { ENDINGS } from '../../core/study/view/manifest';
import { placeView } from '../../core/study/view/views';
import { ParticipantPreview, ParticipantReplay, type PreviewStart } from '../../participant/embed';
import { Button, Loaded, Loading, Page, SelectField, sentenceCase } from '../../ui';
import { FigureTable } from '../../ui/charts/figure-table';
import { useFetchImage } from '../shell/images';
import { useStudy, useVersion } from '../shell/study';
import { keyTables } from './materials-key';
import { WithDraft } from './with-draft';
import '../../ui/charts/charts.css';
import './plan.css';

function Screen({
  caption,
  showsFeed,
  children,
}: {
  caption: string;
  showsFeed?: boolean;
  children: ReactNode;
}) {
  return (
    <figure data-feed={showsFeed || undefined}>
      <figcaption>{capitalised(caption)}</figcaption>
      <div inert>{children}</div>
    </figure>
  );
}

function Part({ title, note, children }: { title: string; note?: string; children: ReactNode }) {
  return (
    <section className="materials-part">
      <h2>{title}</h2>
      {note && <p className="ui-muted">{note}</p>}
      <div className="materials-screens">{children}</div>
    </section>
  );
}

function Document({ study, edition }: { study: Study; edition: string }) {
  const fetchImage = useFetchImage();
  const tour = useMemo(() => screenTour(study), [study]);
  const { entry, common, ...publication } = useMemo(() => publishCommon(study), [study]);
  const hash = useMemo(() => studyHash(study), [study]);
  // This document is passed around, so it must hold no completion code.
  const manifest = { ...publication.manifest, exits: exitsOf({}) };
  const [place] = designOf(study).places;
  const first = useMemo(() => place && placeView(study, place), [study, place]);
  const shown = (stills: Still[]) =>
    stills.map(({ caption, cells, ...still }) => (
      <Screen
        key={caption}
        caption={caption}
        showsFeed={screenOf(still.view, still.state).type === 'act-done'}
      >
        <ParticipantReplay entry={entry} fetchImage={fetchImage} {...still} />
      </Screen>
    ));
  const outside = (caption: string, start: PreviewStart) =>
    first && (
      <Screen key={caption} caption={caption}>
        <ParticipantPreview {...{ entry, fetchImage, common, manifest, start }} arm={first} />
      </Screen>
    );
  return (
    <article className="materials">
      <section className="materials-part">
        <h2>{study.title}</h2>
        <p className="ui-muted plan-text">
          {edition}, SHA-256 {hash}
        </p>
        <p>{methods.procedureText(study)}</p>
        <p>{methods.dayText(study)}</p>
        <p>{methods.assignmentText(study)}</p>
      </section>
      <Part title="Before assignment" note="The same for everyone. Screens are shown as on a phone.">
        {outside('consent', { at: 'consent' })}
        {shown(tour.before)}
      </Part>
      {tour.instructions.length > 0 && (
        <Part title="Instructions after assignment">{shown(tour.instructions)}</Part>
      )}
      {tour.oversight.map(({ cells, stills }) => {
        const title = cellsInWords(study, cells);
        const designs = new Set(cells.map(methods.oversightIn));
        return (
          <Part
            key={title}
            title={capitalised(title)}
            note={designs.size === 1 ? `Oversight: ${[...designs][0]}.` : undefined}
          >
            {shown(stills)}
          </Part>
        );
      })}
      <Part
        title="The day"
        note={`Every action, as it looks when it prompts.${dayVaries(study) ? ' A screen that only some cells have says which.' : ''}`}
      >
        {shown(tour.day)}
      </Part>
      {tour.probes.length > 0 && <Part title="Questions during the day">{shown(tour.probes)}</Part>}
      {tour.survey.length > 0 && <Part title="Survey">{shown(tour.survey)}</Part>}
      <Part title="Debrief and endings">
        {ENDINGS.map((ending) => outside(sentenceCase(ending), { at: 'ending', ending }))}
      </Part>
      {keyTables(study).map((table) => (
        <section key={table.id} className="materials-part">
          <h2>{table.title}</h2>
          <FigureTable table={table} />
        </section>
      ))}
    </article>
  );
}

function Materials({ draft }: { draft: Study }) {
  const { version: latest } = useStudy();
  const [chosen, choose] = useState('draft');
  const frozen = useVersion(chosen === 'draft' ? 0 : Number(chosen));
  const versions = Array.from({ length: latest ?? 0 }, (_, index) => ({
    value: String(index + 1),
    label: `Version ${index + 1}`,
  }));
  // Drawing a hundred screens takes a moment, which the heading need not wait for.
  const isReady = useDeferredValue(true, false);
  const actions = (
    <div className="materials-tools">
      <SelectField
        hideLabel
        label="Edition"
        value={chosen}
        onChange={choose}
        options={[{ value: 'draft', label: 'The draft' }, ...versions]}
      />
      <Button variant="primary" icon={Printer} onClick={() => window.print()}>
        Print or save as PDF
      </Button>
    </div>
  );
  return (
    <Page
      title="Materials"
      description="Every screen and question that anyone meets, for an ethics board or an appendix."
      actions={actions}
    >
      {!isReady ? (
        <Loading />
      ) : chosen === 'draft' ? (
        <Document study={draft} edition="Draft" />
      ) : (
        <Loaded query={frozen}>
          {({ study, version }) => <Document study={study} edition={`Version ${version}`} />}
        </Loaded>
      )}
    </Page>
  );
}

export default function MaterialsPage() {
  return <WithDraft title="Materials">{(draft) => <Materials draft={draft} />}</WithDraft>;
}
