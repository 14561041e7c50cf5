import type { ReactNode } from 'react';
import { isRecord } from '../../../core/is-record';
import { asList, asText, type Edit, remove, set, valueAt } from '../../../core/study/editing/data';
import { Checkbox, SelectField, toast } from '../../../ui';
import { useDraft, useSession } from '../draft/session';
import { ChipSet, Chips } from './chips';
import { type FieldProps, optionsOf, useField } from './use-field';

interface ChoiceProps<Value> extends FieldProps {
  /** Default: the format's own. */
  options?: ReadonlyArray<{ value: Value; label: string }>;
  labels?: Partial<Record<string, string>>;
}

/** `unset` names the choice of leaving the field out. */
export function Choice({ options, labels, unset, ...props }: ChoiceProps<string> & { unset?: string }) {
  const { name, value, schema, readOnly, labelled, choose } = useField(props);
  const current = asText(value ?? schema.default);
  const offered = [
    ...(unset ? [{ value: '', label: unset }] : []),
    ...(options ?? optionsOf(schema.enum ?? [], labels)),
  ];
  if (!offered.some((option) => option.value === current))
    offered.unshift({ value: current, label: current || 'Choose…' });
  return (
    <div data-field={name}>
      <SelectField
        {...labelled}
        value={current}
        options={offered}
        disabled={readOnly}
        onChange={(next) => choose(next || undefined)}
      />
    </div>
  );
}

/** For a field whose default is false. */
export function Toggle(props: FieldProps) {
  const { name, value, readOnly, labelled, choose } = useField(props);
  return (
    <div data-field={name}>
      <Checkbox
        {...labelled}
        checked={value === true}
        disabled={readOnly}
        onChange={(on) => choose(on || undefined)}
      />
      {labelled.error && <p className="ui-field-error">{labelled.error}</p>}
    </div>
  );
}

/** Any number of options. With none ticked, the field is left out if that means something else than a default. */
export function Choices({
  options,
  labels,
  children,
  ...props
}: ChoiceProps<string | number> & { children?: ReactNode }) {
  const { name, value, schema, readOnly, labelled, choose } = useField(props, true);
  const chosen = asList(value ?? schema.default);
  const known = options ?? optionsOf(schema.items?.enum ?? [], labels);
  const strays = chosen.filter((item) => !known.some((option) => option.value === item));
  const offered = [...known, ...strays.map((item) => ({ value: item, label: asText(item) }))];
  function toggle(item: unknown, on: boolean) {
    const next = on ? [...chosen, item] : chosen.filter((other) => other !== item);
    choose(next.length === 0 && schema.default === undefined ? undefined : next);
  }
  return (
    <ChipSet name={name} {...labelled} after={children}>
      <Chips options={offered} chosen={chosen} readOnly={readOnly} onToggle={toggle} />
    </ChipSet>
  );
}

interface OptionalProps extends FieldProps {
  /** Switches it on. Default: an empty set of fields. */
  add?: Edit;
  children: ReactNode;
}

/** A part of the study that is there or not, with its own fields while it is. */
export function Optional({ add, children, ...props }: OptionalProps) {
  const { edit } = useSession();
  const { name, readOnly, labelled } = useField(props);
  const isOn = useDraft(({ data }) => {
    const value = valueAt(data, props.path);
    return isRecord(value) || Array.isArray(value) || value === null;
  });
  function toggle(on: boolean) {
    if (!on && add) toast('Removed from the study. Undo brings it back.');
    edit(on ? (add ?? set(props.path, {})) : remove(props.path));
  }
  return (
    <div className="editor-optional" data-field={name}>
      <Checkbox {...labelled} checked={isOn} disabled={readOnly} onChange={toggle} />
      {labelled.error && <p className="ui-field-error">{labelled.error}</p>}
      {isOn && children && <div className="editor-nested">{children}</div>}
    </div>
  );
}
