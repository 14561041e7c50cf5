interface TickProps {
  label: string;
  /** What it applies to, for someone who hears a list of like boxes. */
  subject: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

export const Tick = ({ label, subject, checked, onChange }: TickProps) => (
  <label className="p-option p-tick">
    <input
      type="checkbox"
      aria-label={`${label}: ${subject}`}
      checked={checked}
      onChange={({ target }) => onChange(target.checked)}
    />
    <span>{label}</span>
  </label>
);
