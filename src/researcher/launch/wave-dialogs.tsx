import { useState } from 'react';
import type { Wave } from '../../api/researcher-contract';
import { blockSizeOf, placesOf } from '../../core/study/blocks';
import { STUDY_LIMITS } from '../../core/study/limits';
import { Checkbox, ConfirmDialog, formatCount, Grid, Notice, TextField } from '../../ui';
import { change } from '../shell/api';
import { useGroups, useStudy, useVersion } from '../shell/study';
import { waveRatios } from './wave-ratios';

const MOST_NAMED = STUDY_LIMITS.conditions;

interface WaveDialogProps {
  current: Wave;
  onClose(): void;
}

interface TargetFieldProps {
  value: string;
  blockSize: number;
  onChange(value: string): void;
}

function TargetField({ value, blockSize, onChange }: TargetFieldProps) {
  const places = placesOf({ target: Number(value), block_size: blockSize });
  const budget = ` Blocks of ${blockSize} are always finished, so budget for ${formatCount(places)}, and more if people drop out.`;
  return (
    <TextField
      label="Target"
      hint={`Completed sessions, shared out by ratio.${places > 0 ? budget : ''}`}
      type="number"
      required
      min={1}
      max={STUDY_LIMITS.target}
      value={value}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}

/** The wave as it was when the dialog opened. The database refuses the change if it has moved on since. */
function useSeenWave(wave: Wave) {
  const [current] = useState(wave);
  return { current, seen: { current_wave: current.wave, current_target: current.target } };
}

export function TargetDialog({ current: wave, onClose }: WaveDialogProps) {
  const { current, seen } = useSeenWave(wave);
  const { slug } = useStudy();
  const [target, setTarget] = useState(String(current.target));
  return (
    <ConfirmDialog
      title={`Change the target of wave ${current.wave}`}
      description="The results will list the change as a deviation from the plan."
      submit="Change target"
      onSubmit={() => change('set_target', { slug, target: Number(target), ...seen })}
      onClose={onClose}
    >
      <TargetField value={target} blockSize={current.block_size} onChange={setTarget} />
    </ConfirmDialog>
  );
}

export function NewWaveDialog({ current: wave, onClose }: WaveDialogProps) {
  const { current, seen } = useSeenWave(wave);
  const { slug } = useStudy();
  const study = useVersion().data?.study;
  const { noun } = useGroups();
  const [name, setName] = useState('');
  const [target, setTarget] = useState('30');
  const [refill, setRefill] = useState(false);
  const [typed, setTyped] = useState<Record<string, string>>({});
  const { fields, ratios } = study ? waveRatios(study, typed) : { fields: [], ratios: {} };
  const leftOut = Object.keys(ratios).filter((id) => ratios[id] === 0);

  return (
    <ConfirmDialog
      title="Start a new wave"
      description={`It takes over from wave ${current.wave}, or replaces it if that is unused. Those who have begun can finish.`}
      submit="Start wave"
      disabled={leftOut.length === Object.keys(ratios).length}
      onSubmit={() =>
        change('start_wave', { slug, name: name.trim(), target: Number(target), ratios, refill, ...seen })
      }
      onClose={onClose}
    >
      <TextField
        label="Name"
        required
        maxLength={100}
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
      <TargetField
        value={target}
        blockSize={study ? blockSizeOf(study, Object.values(ratios)) : 1}
        onChange={setTarget}
      />
      <Grid min={noun === 'condition' ? '7rem' : '8.5rem'}>
        {fields.map(({ id, ratio }) => (
          <TextField
            key={id}
            label={`${id} ratio`}
            type="number"
            required
            min={0}
            max={STUDY_LIMITS.groupRatio}
            value={typed[id] ?? ratio}
            onChange={(event) => setTyped({ ...typed, [id]: event.target.value })}
          />
        ))}
      </Grid>
      {leftOut.length > 0 && (
        <Notice tone="warning" title="This wave will be recorded as not randomised">
          Nobody in it can get{' '}
          {leftOut.length > MOST_NAMED ? `any of ${leftOut.length} ${noun}s` : leftOut.join(' or ')}. Results
          keep it apart unless you ask for it.
        </Notice>
      )}
      <Checkbox
        label="Refill abandoned places"
        hint={`The next person takes the same ${noun}. That is not random, and is recorded.`}
        checked={refill}
        onChange={setRefill}
      />
    </ConfirmDialog>
  );
}
