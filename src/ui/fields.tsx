import { type ComponentProps, type ReactNode, useId } from 'react';

export interface Labelled {
  label: string;
  hint?: ReactNode;
  error?: ReactNode;
  /** Keeps the label for screen readers alone. */
  hideLabel?: boolean;
}

interface ControlProps {
  id: string;
  'aria-describedby': string | undefined;
  'aria-invalid': true | undefined;
}

/** Ties a label, hint and error to any control. */
export function Field(props: Labelled & { children: (control: ControlProps) => ReactNode }) {
  const { label, hint, error, hideLabel, children } = props;
  const id = useId();
  const note = error || hint;
  return (
    <div className="ui-field">
      <label htmlFor={id} className={hideLabel ? 'ui-hidden' : undefined}>
        {label}
      </label>
      {children({
        id,
        'aria-describedby': note ? `${id}-note` : undefined,
        'aria-invalid': error ? true : undefined,
      })}
      {note && (
        <p id={`${id}-note`} className={error ? 'ui-field-error' : 'ui-field-hint'}>
          {note}
        </p>
      )}
    </div>
  );
}

export function TextField({ label, hint, error, hideLabel, ...input }: Labelled & ComponentProps<'input'>) {
  return (
    <Field {...{ label, hint, error, hideLabel }}>
      {(control) => <input className="ui-input" {...control} {...input} />}
    </Field>
  );
}

export function TextArea({ label, hint, error, hideLabel, ...input }: Labelled & ComponentProps<'textarea'>) {
  return (
    <Field {...{ label, hint, error, hideLabel }}>
      {(control) => <textarea className="ui-input" rows={3} {...control} {...input} />}
    </Field>
  );
}

type Option<Value extends string> = Value | { value: Value; label: string };

interface SelectProps<Value extends string> extends Labelled {
  value: Value;
  options: ReadonlyArray<Option<Value>>;
  onChange: NoInfer<(value: Value) => void>;
  disabled?: boolean;
}

/** The browser's own select, which phones and screen readers handle best. */
export function SelectField<Value extends string>(props: SelectProps<Value>) {
  const { value, options, onChange, disabled, ...labelled } = props;
  return (
    <Field {...labelled}>
      {(control) => (
        <select
          className="ui-input"
          {...control}
          value={value}
          disabled={disabled}
          onChange={(event) => onChange(event.target.value as Value)}
        >
          {options
            .map((option) => (typeof option === 'string' ? { value: option, label: option } : option))
            .map((option) => (
              <option key={option.value} value={option.value}>
                {option.label}
              </option>
            ))}
        </select>
      )}
    </Field>
  );
}

interface CheckboxProps extends Omit<Labelled, 'error'> {
  checked: boolean;
  onChange(checked: boolean): void;
  disabled?: boolean;
}

export function Checkbox({ label, hint, hideLabel, onChange, ...input }: CheckboxProps) {
  const id = useId();
  return (
    <div className="ui-checkbox">
      <input
        id={id}
        type="checkbox"
        aria-describedby={hint ? `${id}-hint` : undefined}
        onChange={(event) => onChange(event.target.checked)}
        {...input}
      />
      <label htmlFor={id} className={hideLabel ? 'ui-hidden' : undefined}>
        {label}
      </label>
      {hint && (
        <p id={`${id}-hint`} className="ui-field-hint">
          {hint}
        </p>
      )}
    </div>
  );
}
