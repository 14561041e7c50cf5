interface ProgressProps {
  label: string;
  value: number;
  max: number;
  colour?: string;
}

export function Progress({ label, value, max, colour }: ProgressProps) {
  const shown = Math.min(value, max);
  return (
    <div
      className="ui-progress"
      role="progressbar"
      aria-label={label}
      aria-valuenow={shown}
      aria-valuemax={max}
    >
      <div style={{ width: `${max > 0 ? (100 * shown) / max : 0}%`, background: colour }} />
    </div>
  );
}
