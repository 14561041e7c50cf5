import { useState } from 'react';
import { TextField } from '../../ui';
import type { Labelled } from '../../ui/fields';

interface NumberFieldProps extends Labelled {
  /** Null, both ways, is an empty field. */
  value: number | null;
  onChange(value: number | null): void;
  /** Shows a share as a percentage. */
  percent?: boolean;
  optional?: boolean;
  signed?: boolean;
}

/** What someone typed comes back in full, and what was worked out to two decimals. */
function shown(value: number) {
  const exact = String(Number(value.toFixed(9)));
  return /\.\d{5}|e/.test(exact) ? String(Number(value.toFixed(2))) : exact;
}

/** Keeps what is being typed until focus leaves, and otherwise follows `value`. */
export function NumberField({ value, onChange, percent, optional, signed, ...labelled }: NumberFieldProps) {
  const scale = percent ? 100 : 1;
  const [typed, setTyped] = useState<string>();
  return (
    <TextField
      {...labelled}
      type="number"
      step="any"
      min={signed ? undefined : 0}
      required={!optional}
      value={typed ?? (value === null ? '' : shown(value * scale))}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(target.value === '' ? null : target.valueAsNumber / scale);
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}
