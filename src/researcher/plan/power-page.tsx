import { useMutation, useQuery } from '@tanstack/react-query';
import { proxy } from 'comlink';
import { Play } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { Outlook } from '../../core/planning/power/outlook';
import type { PowerSettings } from '../../core/planning/power/settings';
import { hashOf } from '../../core/study/hash';
import type { Study } from '../../core/study/schema';
import { Button, Card, Grid, Loaded, Notice, Page, Progress, Row, Stack } from '../../ui';
import { NumberField } from './number-field';
import { PowerAnswer } from './power-answer';
import { Correlations, Effects, Figures } from './power-assumptions';
import { usePowerInputs } from './power-inputs';
import { runInWorker, usePowerWorker } from './use-power-worker';
import { WithDraft } from './with-draft';
import './plan.css';

const FIELDS = [
  { name: 'power', label: 'Power wanted (%)', percent: true },
  { name: 'dropout', label: 'Drop-out (%)', percent: true },
  { name: 'pay', label: 'Pay per person', optional: true },
  { name: 'fee', label: 'Service fee (%)', percent: true },
  { name: 'simulations', label: 'Simulations' },
  { name: 'seed', label: 'Seed' },
] as const;

function Power({ study, outlook }: { study: Study; outlook: Outlook }) {
  const typed = usePowerInputs(study, outlook);
  const { inputs, settings, change, type } = typed;
  const [percent, setPercent] = useState(0);
  const simulator = usePowerWorker();
  const simulation = useMutation({
    mutationFn: (asked: PowerSettings) => {
      setPercent(0);
      return simulator.run((worker) => worker.power(study, outlook, asked, proxy(setPercent)));
    },
  });
  const isOutdated = JSON.stringify(simulation.variables) !== JSON.stringify(settings);

  return (
    <>
      <form
        className="ui-stack"
        onSubmit={(event) => {
          event.preventDefault();
          simulation.mutate(settings);
        }}
      >
        <Effects outlook={outlook} {...typed} />
        <Figures outlook={outlook} {...typed} />
        <Correlations outlook={outlook} {...typed} />
        <Card title="What you want">
          <Stack>
            <Grid min="9rem">
              {FIELDS.map(({ name, ...field }) => (
                <NumberField
                  key={name}
                  {...field}
                  value={settings[name]}
                  onChange={(value) => type('wanted', name, value)}
                />
              ))}
            </Grid>
            {simulation.error && <Notice tone="danger">{simulation.error.message}</Notice>}
            {simulation.isPending && <Progress label="Simulating" value={percent} max={100} />}
            <Row justify="end">
              {inputs && !simulation.isPending && (
                <Button onClick={() => change(() => undefined)}>Reset the figures</Button>
              )}
              {simulation.isPending && <Button onClick={simulator.cancel}>Cancel</Button>}
              <Button type="submit" variant="primary" icon={Play} busy={simulation.isPending}>
                Simulate
              </Button>
            </Row>
          </Stack>
        </Card>
      </form>
      {simulation.data && <PowerAnswer outlook={outlook} results={simulation.data} isOutdated={isOutdated} />}
    </>
  );
}

/** A change to the design or the plan voids the last answer. Adopting that answer, which sets these two, does not. */
const keyOf = (study: Study) =>
  hashOf({ ...study, recruitment: null, analysis: { ...study.analysis, sample_size_rationale: null } });

function Prepared({ study }: { study: Study }) {
  const key = useMemo(() => keyOf(study), [study]);
  const query = useQuery({
    queryKey: ['power-outlook', key],
    queryFn: ({ signal }) => runInWorker((worker) => worker.outlook(study), signal),
    staleTime: Number.POSITIVE_INFINITY,
    networkMode: 'always',
    // Structural sharing would break the references from tests to their effects.
    structuralSharing: false,
  });
  return (
    <Page
      title="Power"
      description="Simulates the draft’s planned analysis, with its real model and correction, to find how many people you need."
    >
      <Loaded query={query}>
        {(outlook) => outlook && <Power key={key} study={study} outlook={outlook} />}
      </Loaded>
    </Page>
  );
}

export default function PowerPage() {
  return <WithDraft title="Power">{(study) => <Prepared study={study} />}</WithDraft>;
}
