import { useState } from 'react';
import type { Wave } from '../../api/researcher-contract';
import { STUDY_LIMITS } from '../../core/study/limits';
import { Checkbox, ConfirmDialog, Grid, Notice, TextField } from '../../ui';
import { change } from '../shell/api';
import { useStudy, useVersion } from '../shell/study';

interface WaveDialogProps {
  current: Wave;
  onClose(): void;
}

function TargetField({ value, onChange }: { value: string; onChange(value: string): void }) {
  return (
    <TextField
      label="Target"
      hint="Completed sessions, shared out by ratio."
      type="number"
      required
      min={1}
      max={STUDY_LIMITS.target}
      value={value}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}

export function TargetDialog({ current, onClose }: WaveDialogProps) {
  const { slug } = useStudy();
  const [target, setTarget] = useState(String(current.target));
  return (
    <ConfirmDialog
      title={`Change the target of wave ${current.wave}`}
      description="The change goes in the audit log."
      submit="Change target"
      onSubmit={() => change('set_target', { slug, target: Number(target) })}
      onClose={onClose}
    >
      <TargetField value={target} onChange={setTarget} />
    </ConfirmDialog>
  );
}

export function NewWaveDialog({ current, onClose }: WaveDialogProps) {
  const { slug } = useStudy();
  const conditions = useVersion().data?.study.conditions ?? [];
  const [name, setName] = useState('');
  const [target, setTarget] = useState('30');
  const [refill, setRefill] = useState(false);
  const [typed, setTyped] = useState<Record<string, string>>({});
  const ratios = Object.fromEntries(conditions.map(({ id, ratio }) => [id, Number(typed[id] ?? ratio)]));
  const leftOut = Object.keys(ratios).filter((id) => ratios[id] === 0);

  return (
    <ConfirmDialog
      title="Start a new wave"
      description={`It takes over from wave ${current.wave}, or replaces it if that is unused. Those who have begun can finish.`}
      submit="Start wave"
      disabled={leftOut.length === conditions.length}
      onSubmit={() =>
        change('start_wave', { slug, name: name.trim(), target: Number(target), ratios, refill })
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
      <TargetField value={target} onChange={setTarget} />
      <Grid min="7rem">
        {conditions.map(({ id, ratio }) => (
          <TextField
            key={id}
            label={`${id} ratio`}
            type="number"
            required
            min={0}
            max={10}
            value={typed[id] ?? ratio}
            onChange={(event) => setTyped({ ...typed, [id]: event.target.value })}
          />
        ))}
      </Grid>
      {leftOut.length > 0 && (
        <Notice tone="warning" title="This wave will be recorded as not randomised">
          Nobody in it can get {leftOut.join(' or ')}. Results keep it apart unless you ask for it.
        </Notice>
      )}
      <Checkbox
        label="Refill abandoned places"
        hint="The next person takes the same condition. That is not random, and is recorded."
        checked={refill}
        onChange={setRefill}
      />
    </ConfirmDialog>
  );
}
