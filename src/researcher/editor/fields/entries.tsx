import { Plus } from 'lucide-react';
import { useState } from 'react';
import { isRecord } from '../../../core/is-record';
import { asText, move, set } from '../../../core/study/editing/data';
import { heldInPlace } from '../../../core/study/field-order';
import { fieldName } from '../../../core/study/yaml-file';
import { Button, sentenceCase, TextField } from '../../../ui';
import { useSession } from '../draft/session';
import { focusField } from '../place';
import { RowControls } from './list-controls';
import { type FieldProps, useField } from './use-field';
import { useItemKeys } from './use-item-keys';

type Entry = [label: string, value: unknown];

/** Label and value pairs. If a half-typed label equals another, it gets a hidden space to keep the keys distinct. */
export function Entries(props: FieldProps) {
  const { edit } = useSession();
  const { name, value, readOnly, labelled } = useField(props, true);
  const keys = useItemKeys(props.path);
  const stored: Entry[] = Object.entries(isRecord(value) ? value : {}).map(([label, text]) => [
    label.trimEnd(),
    text,
  ]);
  const [typed, setTyped] = useState<{ entries: Entry[]; json: string }>();
  const entries = typed?.json === JSON.stringify(value) && typed ? typed.entries : stored;
  function write(next: Entry[], group?: string) {
    const fields = new Map<string, unknown>();
    for (let [label, text] of next) {
      label = heldInPlace(label);
      while (fields.has(label)) label += ' ';
      fields.set(label, text);
    }
    const record = Object.fromEntries(fields);
    setTyped({ entries: next, json: JSON.stringify(record) });
    edit(set(props.path, record), group);
  }
  return (
    <fieldset className="editor-set" data-field={name}>
      <legend>{props.label}</legend>
      {labelled.hint && <p className="ui-field-hint">{labelled.hint}</p>}
      {Array.from(entries.entries(), ([index, entry]) => (
        <div key={keys[index]} className="editor-row" data-field={fieldName([...props.path, index])}>
          <div className="editor-pair">
            {(['label', 'value'] as const).map((part, side) => (
              <TextField
                key={part}
                label={`Line ${index + 1}: ${part}`}
                hideLabel
                placeholder={sentenceCase(part)}
                readOnly={readOnly}
                value={asText(entry[side])}
                onChange={({ target }) =>
                  write(entries.with(index, entry.with(side, target.value) as Entry), name)
                }
              />
            ))}
          </div>
          <RowControls
            list={props.path}
            index={index}
            isLast={index === entries.length - 1}
            name={`line ${index + 1}`}
            onMove={(from, to) => write(move([], from, to)(entries) as Entry[])}
            onRemove={() => write(entries.toSpliced(index, 1))}
          />
        </div>
      ))}
      {labelled.error && (
        <p className="ui-field-error">Give every line its own label, and a value, as text.</p>
      )}
      {!readOnly && (
        <Button
          icon={Plus}
          size="small"
          onClick={() => {
            write([...entries, ['', '']]);
            focusField([...props.path, entries.length]);
          }}
        >
          Add line
        </Button>
      )}
    </fieldset>
  );
}
