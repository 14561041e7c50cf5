import { useState } from 'react';
import { asText, type Edit } from '../../../core/study/editing/data';
import { type NamedThing, nameAfter, rename, renameProblem } from '../../../core/study/editing/rename';
import { STUDY_LIMITS } from '../../../core/study/limits';
import { TextArea, TextField } from '../../../ui';
import { useSession } from '../draft/session';
import { asSentence, type FieldProps, useField } from './use-field';

interface TextProps extends FieldProps {
  /** For tools, targets and codes. */
  exact?: boolean;
  /** Several lines of it, in which every space counts. */
  code?: boolean;
  /** A new item of this kind takes its id from this field. */
  names?: NamedThing;
  /** For a text that other fields refer to. */
  change?(text: string): Edit;
}

export function Text({ exact, code, names, change, ...props }: TextProps) {
  const { edit } = useSession();
  const { name, value, schema, isRequired, readOnly, labelled, type } = useField(props);
  const text = asText(value);
  const write = (next: string) =>
    change ? edit(change(next), name) : type(next || (isRequired ? '' : undefined));
  const shared = { ...labelled, readOnly, placeholder: asText(schema.default) || undefined };
  const isProse = !exact && (schema.maxLength ?? 0) > STUDY_LIMITS.lineLength;
  // A sentence in a list has little room, so it wraps, though it stays one line.
  const wraps = !isProse && typeof props.path.at(-1) === 'number';
  const fromArea = (typed: string) => {
    if (wraps) return typed.replaceAll('\n', ' ');
    return typed.includes('\n') ? `${typed}\n` : typed;
  };
  return (
    <div data-field={name} data-exact={exact || code || undefined} data-wraps={wraps || undefined}>
      {isProse || wraps ? (
        // A YAML block ends in a line break that its author never sees.
        <TextArea
          {...shared}
          rows={wraps ? 1 : 2}
          spellCheck={!code}
          value={text.replace(/\n$/, '')}
          onKeyDown={(event) => wraps && event.key === 'Enter' && event.preventDefault()}
          onChange={({ target }) => write(fromArea(target.value))}
        />
      ) : (
        <TextField
          {...shared}
          value={text}
          spellCheck={!exact}
          autoComplete="off"
          onChange={({ target }) => write(target.value)}
          onBlur={() => names && !readOnly && edit(nameAfter(names, props.path.slice(0, -1), text), name)}
        />
      )}
    </div>
  );
}

export function Numeric({ unset, ...props }: FieldProps & { unset?: string }) {
  const { name, value, schema, readOnly, labelled, type } = useField(props);
  // "1.0" on the way to "1.05" must stay as it was typed.
  const [typed, setTyped] = useState<{ text: string; value: unknown }>();
  function write(text: string) {
    const parsed = /^\s*-?(\d+[.,]?\d*|[.,]\d+)\s*$/.test(text) && !/^\s*[1-9]\d*,\d{3}\s*$/.test(text);
    // What is no number goes in as text, so that it is kept and flagged.
    const next = parsed ? Number(text.replace(',', '.')) : text.trim() || undefined;
    setTyped({ text, value: next });
    type(next);
  }
  const isSigned = (schema.minimum ?? schema.exclusiveMinimum ?? -1) < 0;
  return (
    <div data-field={name}>
      <TextField
        {...labelled}
        inputMode={isSigned ? 'text' : 'decimal'}
        autoComplete="off"
        readOnly={readOnly}
        placeholder={unset ?? asText(schema.default)}
        value={typed && typed.value === value ? typed.text : asText(value)}
        onChange={({ target }) => write(target.value)}
      />
    </div>
  );
}

/** Renames as it is typed. While what is typed cannot be an id, the item keeps the one that it had before. */
export function Id({
  path,
  thing,
  label = 'ID',
}: {
  path: FieldProps['path'];
  thing: NamedThing;
  label?: string;
}) {
  const { edit, store } = useSession();
  const { name, value, readOnly, labelled } = useField({ path: [...path, 'id'], label });
  const id = asText(value);
  const [typing, setTyping] = useState<{ text: string; original: string; written: string }>();
  // Undo, or someone else, may have changed it since.
  const typed = typing?.written === id ? typing : undefined;
  const problemOf = (text: string) => renameProblem(store.getState().data, thing, path, text);
  const problem = typed && typed.text !== id && problemOf(typed.text);
  function write(text: string) {
    const original = typed?.original ?? id;
    const written = problemOf(text) ? original : text;
    setTyping({ text, original, written });
    if (written !== id) edit(rename(thing, path, written), name);
  }
  return (
    <div data-field={name} data-exact data-own-undo={problem ? true : undefined}>
      <TextField
        {...labelled}
        error={problem ? `${asSentence(problem)} It is still ${id}.` : labelled.error}
        readOnly={readOnly}
        spellCheck={false}
        autoComplete="off"
        value={typed?.text ?? id}
        onChange={({ target }) => write(target.value.trim())}
        onBlur={() => problem || setTyping(undefined)}
        onKeyDown={({ key }) => key === 'Escape' && typed && write(typed.original)}
      />
    </div>
  );
}
