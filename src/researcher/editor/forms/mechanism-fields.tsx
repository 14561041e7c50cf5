import type { ReactNode } from 'react';
import { asList, asText, inTurn, listAt, remove, set, update } from '../../../core/study/editing/data';
import { schemaAt } from '../../../core/study/editing/field-schema';
import { MECHANISMS } from '../../../core/study/mechanisms';
import type { Control } from '../../../core/study/mechanisms/mechanism';
import type { Path } from '../../../core/study/yaml-file';
import { Checkbox, SelectField, sentenceCase } from '../../../ui';
import { useCanEdit, useSession } from '../draft/session';
import {
  Choice,
  Choices,
  Columns,
  type ItemProps,
  Numeric,
  Optional,
  optionsOf,
  Permissions,
  ProblemNote,
  Toggle,
  useValue,
} from '../fields';

/** The mechanisms of the condition at `path`. Each setting gets the control that its schema calls for. */
export const MechanismFields = ({ path }: ItemProps) =>
  MECHANISMS.map(({ name, label, form }) => {
    const at = [...path, name];
    if (!form) return <Toggle key={name} path={at} label={label} />;
    const controls = Object.entries<Control>(form);
    const settings = (inColumns: boolean) =>
      controls.flatMap(([key, control]) => {
        const { type } = schemaAt([...at, key]);
        const chooser = controls.find(([, { among }]) => among === key)?.[0];
        if (inColumns === (!chooser && (type === 'array' || type === 'boolean' || 'noun' in control)))
          return [];
        return <Setting key={key} path={[...at, key]} chooser={chooser} {...control} />;
      });
    return (
      <Optional key={name} path={at} label={label}>
        {controls.length > 0 && (
          <>
            <Columns>{settings(true)}</Columns>
            {settings(false)}
          </>
        )}
      </Optional>
    );
  });

/** `chooser` is the setting beside it that must be among its items. */
type SettingProps = Control & { path: Path; chooser?: string };
const beside = (path: Path, name: string) => path.with(-1, name);

function Setting({ among, noun, chooser, instead, ...props }: SettingProps) {
  const { path, label } = props;
  const { type } = schemaAt(path);
  const offering = among ? beside(path, among) : path;
  const offered = asList(useValue(offering) ?? schemaAt(offering).default).map(asText);
  if (chooser) return <Sequence {...props} chooser={chooser} offered={offered} />;
  if (noun) {
    // It starts as a copy of the day's list, which it replaces.
    const add = (draft: unknown) => set(path, listAt(draft, ['day', ...path.slice(-1)]))(draft);
    const list = (
      <Optional path={path} label={label} add={add}>
        <Permissions path={path} label={`${sentenceCase(noun)}s`} noun={noun} hint={null} hideLabel />
      </Optional>
    );
    return instead ? (
      <Instead path={path} {...instead}>
        {list}
      </Instead>
    ) : (
      list
    );
  }
  if (type === 'string') return <Choice {...props} options={among ? optionsOf(offered) : undefined} />;
  if (type === 'array') return <Choices {...props} />;
  return type === 'boolean' ? <Toggle {...props} /> : <Numeric {...props} />;
}

/** A word that takes the place of a list. */
function Instead({
  path,
  value,
  label,
  children,
}: {
  path: Path;
  value: string;
  label: string;
  children: ReactNode;
}) {
  const { edit } = useSession();
  const isOn = useValue(path) === value;
  return (
    <>
      {!isOn && children}
      <Checkbox
        label={label}
        checked={isOn}
        disabled={!useCanEdit()}
        onChange={(on) => edit(on ? set(path, value) : remove(path))}
      />
    </>
  );
}

const sequencesOf = (items: string[], length: number): string[][] =>
  length === 0
    ? [[]]
    : sequencesOf(items, length - 1).flatMap((start) =>
        items.filter((item) => !start.includes(item)).map((item) => [...start, item]),
      );

/** A few items in an order of the researcher's choosing. */
function Sequence({
  path,
  label,
  hint,
  chooser,
  offered,
}: SettingProps & { chooser: string; offered: string[] }) {
  const { edit } = useSession();
  const { items: { enum: all = [] } = {}, minItems = 1 } = schemaAt(path);
  const sequences = all.slice(minItems - 1).flatMap((_, fewer) => sequencesOf(all, all.length - fewer));
  function choose(value: string) {
    const items = value.split(',');
    const keepIfOffered = (item: unknown) => (items.includes(asText(item)) ? item : undefined);
    edit(inTurn(set(path, items), update(beside(path, chooser), keepIfOffered)));
  }
  return (
    <div>
      <SelectField
        label={label}
        hint={hint}
        value={String(offered)}
        disabled={!useCanEdit()}
        options={sequences.map((items) => ({
          value: String(items),
          label: items.map(sentenceCase).join(', '),
        }))}
        onChange={choose}
      />
      <ProblemNote path={path} deep />
    </div>
  );
}
