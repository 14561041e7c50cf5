import { CopyPlus, Plus, Undo2 } from 'lucide-react';
import { type ComponentType, type ReactNode, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { isRecord } from '../../../core/is-record';
import { append, type Edit, remove, set, valueAt } from '../../../core/study/editing/data';
import { removingFromDay } from '../../../core/study/editing/day-edits';
import { replacedBy } from '../../../core/study/editing/field-schema';
import { selectorInWords } from '../../../core/study/editing/selector-edits';
import { fieldName, type Path } from '../../../core/study/yaml-file';
import { Button, IconButton, Menu, Row, toast } from '../../../ui';
import { useCanEdit, useDraft, useSession } from '../draft/session';
import {
  AddButton,
  type FieldProps,
  type ItemKind,
  type ItemProps,
  Items,
  useHasCells,
  When,
} from '../fields';
import { focusField } from '../place';

/** By the field's name. */
export type Controls = Record<string, { label: string; Control: ComponentType<FieldProps> }>;

/** These fields of the item at `path`. */
export const controlsFor = <Own extends Controls>(
  controls: Own,
  path: Path,
  ...names: Array<keyof Own & string>
) =>
  names.map((name) => {
    const { label, Control } = controls[name] as Controls[string];
    return <Control key={name} path={[...path, name]} label={label} />;
  });

/** The fields that the variant at `path` replaces. */
const useReplaced = (controls: Controls, path: Path) =>
  useDraft(
    useShallow(({ data }) => {
      const variant = valueAt(data, path);
      return Object.keys(isRecord(variant) ? variant : {}).filter((name) => Object.hasOwn(controls, name));
    }),
  );

interface VariantProps extends ItemProps {
  controls: Controls;
  copyToAll?(path: Path): Edit;
}

function VariantForm({ path, controls, copyToAll }: VariantProps) {
  const { edit } = useSession();
  const canEdit = useCanEdit();
  const replaced = useReplaced(controls, path);
  function replace(name: string) {
    const field = [...path, name];
    edit((draft) => set(field, valueAt(draft, replacedBy(field)) ?? null)(draft));
    focusField(field);
  }
  const others = Object.entries(controls).map(
    ([name, { label }]) => !replaced.includes(name) && { label, onSelect: () => replace(name) },
  );
  return (
    <>
      <When path={[...path, 'when']} label="Applies in" />
      {replaced.map((name) => (
        <div key={name} className="editor-row" data-field={fieldName([...path, name])}>
          <div className="ui-stack">{controlsFor(controls, path, name)}</div>
          {canEdit && (
            <IconButton
              label={`Stop changing: ${controls[name]?.label}`}
              icon={Undo2}
              size="small"
              onClick={() => {
                edit(remove([...path, name]));
                focusField(path, '[aria-haspopup]');
              }}
            />
          )}
        </div>
      ))}
      {replaced.length > 0 && (
        <p className="ui-field-hint">A field that you empty is left out in these cells.</p>
      )}
      {canEdit && (
        <Row>
          {others.some(Boolean) && (
            <Menu
              trigger={
                <Button icon={Plus} size="small">
                  Change a field
                </Button>
              }
              items={others}
            />
          )}
          {copyToAll && replaced.length > 0 && !replaced.includes('requires') && (
            <Button
              icon={CopyPlus}
              size="small"
              onClick={() => {
                edit(copyToAll(path));
                toast('Every action now has this variant.');
              }}
            >
              Copy to every action
            </Button>
          )}
        </Row>
      )}
    </>
  );
}

/** Call it once, outside any component. */
export const variantKind = (props: Omit<VariantProps, 'path'>): ItemKind => ({
  noun: 'variant',
  namedBy: (variant) => `For ${selectorInWords(valueAt(variant, ['when'])) || 'everyone'}`,
  Summary: ({ path }) => (
    <span>
      {useReplaced(props.controls, path)
        .map((name) => props.controls[name]?.label)
        .join(' · ')}
    </span>
  ),
  Form: ({ path }) => <VariantForm {...props} path={path} />,
  remove: (path) => removingFromDay(remove(path)),
});

/** The variants of the action or act at `path`. */
export function Variants({ path, kind, noun }: ItemProps & { kind: ItemKind; noun: string }) {
  const list = [...path, 'variants'];
  return (
    <fieldset className="editor-set">
      <legend>Variants</legend>
      <p className="ui-field-hint">
        Each changes this {noun} in some cells. Where two apply, the later one wins.
      </p>
      <Items path={list} kind={kind}>
        <AddButton list={list} add={append(list, { when: {} })}>
          {`Add a variant of this ${noun}`}
        </AddButton>
      </Items>
    </fieldset>
  );
}

interface SeldomProps extends ItemProps {
  /** The fields of the item at `path` that `children` edit. */
  fields: string[];
  label: string;
  children: ReactNode;
}

/** Fields that a simple study rarely needs. They stay behind a button until it is pressed, or they are in use. */
export function Seldom({ path, fields, label, children }: SeldomProps) {
  const canEdit = useCanEdit();
  const isUsed = useDraft(({ data }) => fields.some((name) => valueAt(data, [...path, name]) !== undefined));
  const isNeeded = useHasCells() || isUsed;
  const [isShown, setShown] = useState(isNeeded);
  if (isNeeded && !isShown) setShown(true);
  if (isShown) return children;
  function show() {
    setShown(true);
    focusField([...path, fields[0] ?? '']);
  }
  return (
    canEdit && (
      <Button variant="ghost" size="small" icon={Plus} onClick={show}>
        {label}
      </Button>
    )
  );
}
