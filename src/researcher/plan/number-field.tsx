import { useState } from 'react';
import { TextField } from '../../ui';
import type { Labelled } from '../../ui/fields';

interface NumberFieldProps extends Labelled {
  /** Read once. Null, both ways, is an empty field. */
  initial: number | null;
  onChange(value: number | null): void;
  /** Shows a share as a percentage. */
  percent?: boolean;
  optional?: boolean;
}

export function NumberField({ initial, onChange, percent, optional, ...labelled }: NumberFieldProps) {
  const scale = percent ? 100 : 1;
  const [text, setText] = useState(initial === null ? '' : String(Number((initial * scale).toFixed(2))));
  return (
    <TextField
      {...labelled}
      type="number"
      step="any"
      min={0}
      required={!optional}
      value={text}
      onChange={({ target }) => {
        setText(target.value);
        onChange(target.value === '' ? null : target.valueAsNumber / scale);
      }}
    />
  );
}
