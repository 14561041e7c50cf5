import { useMutation } from '@tanstack/react-query';
import { listed } from '../../core/analysis/format';
import { defaultsNote, originNotes, SIZE_NOTE } from '../../core/planning/power/assumptions-text';
import { type Effect, type Outlook, repeatedIn } from '../../core/planning/power/outlook';
import { Card, FileDrop, Grid, Notice, Stack } from '../../ui';
import { ExpectationsTable } from './expectations-table';
import { NumberField } from './number-field';
import { EffectsTable } from './power-effects';
import type { Inputs } from './power-inputs';
import { usePowerWorker } from './use-power-worker';

type Props = Inputs & { outlook: Outlook };

export function Effects({ outlook, settings, type }: Props) {
  const isMain = (effect: Effect) => outlook.tests.some((test) => test.effect === effect && test.isGoal);
  const testable = outlook.effects.filter(({ obstacle }) => !obstacle);
  const [main, others] = [testable.filter(isMain), testable.filter((effect) => !isMain(effect))];
  const tableOf = (label: string, effects: Effect[]) => (
    <EffectsTable
      {...{ outlook, label, effects }}
      assumed={settings}
      onChange={({ id }, size) => type('sizes', id, size)}
    />
  );
  if (testable.length === 0) return null;
  return (
    <Card title="The effects that you expect" description={SIZE_NOTE} flush>
      {main.length > 0 && tableOf('Sizes of the main effects to find', main)}
      {defaultsNote(outlook, settings).map((note) => (
        <p key={note} className="power-notes">
          {note}
        </p>
      ))}
      {others.length > 0 && (
        <details className="power-more">
          <summary>Other effects ({others.length})</summary>
          {tableOf('Sizes of the other effects', others)}
        </details>
      )}
    </Card>
  );
}

export function Figures({ outlook, inputs, settings, change, expect }: Props) {
  const reader = usePowerWorker();
  const pilot = useMutation({
    mutationFn: (files: File[]) => reader.run((worker) => worker.pilot(outlook, files)),
    onSuccess(found) {
      if (!found) return;
      const others =
        found.measured.length < outlook.cells.length ? ' The others keep their starting figures.' : '';
      const text = `${listed(found.measured)}: from your ${found.synthetic ? 'synthetic ' : ''}pilot.${others} A small pilot’s differences are noisy, so plan for the smallest one that matters.`;
      change(({ wanted }) => ({ wanted, ...found.stated, pilot: text }));
    },
  });
  return (
    <Card
      title="The figures behind them"
      description={
        inputs?.pilot ??
        'SD is how much people differ. Changing a size above moves these means, and the other way round.'
      }
      flush
    >
      <ExpectationsTable outlook={outlook} expectations={settings.expectations} onChange={expect} />
      <div className="power-notes">
        {originNotes(outlook, inputs ?? {}).map((note) => (
          <p key={note}>{note}</p>
        ))}
      </div>
      <details className="power-pilot">
        <summary>Use a pilot’s figures</summary>
        <Stack>
          <FileDrop
            label="A pilot’s export"
            hint="Its zip, or participants.csv and decisions.csv."
            multiple
            onFiles={pilot.mutate}
          />
          {pilot.error && <Notice tone="danger">{pilot.error.message}</Notice>}
        </Stack>
      </details>
    </Card>
  );
}

export function Correlations({ outlook, settings, type }: Props) {
  const outcomes = repeatedIn(outlook);
  if (outcomes.length === 0) return null;
  return (
    <Card
      title="Correlation within a person"
      description="How alike a person’s values are from one period to another, from 0 to 0.95. The higher it is, the fewer people a comparison within the person needs, and the more one between people does."
    >
      <Grid min="12rem">
        {outcomes.map(({ id, label }) => (
          <NumberField
            key={id}
            label={label}
            value={settings.correlations[id] ?? null}
            onChange={(value) => type('correlations', id, value)}
          />
        ))}
      </Grid>
    </Card>
  );
}
