import { ChevronRight } from 'lucide-react';
import {
  type ComponentType,
  type DragEvent,
  type MouseEvent,
  memo,
  type ReactNode,
  useCallback,
  useState,
} from 'react';
import { listed } from '../../../core/analysis/format';
import { type Edit, move, nameOf, remove, valueAt } from '../../../core/study/editing/data';
import { tallyOf } from '../../../core/study/editing/mentions';
import { fieldName, type Path } from '../../../core/study/yaml-file';
import { Badge, plural, sentenceCase, toast } from '../../../ui';
import { useCanEdit, useDraft, useSession } from '../draft/session';
import { unfold, usePlace } from '../place';
import { ProblemNote, RowControls } from './list-controls';
import { useProblemCount } from './use-field';
import { useItemKeys } from './use-item-keys';

export interface ItemProps {
  path: Path;
}

export const indexOf = (path: Path) => Number(path.at(-1));

interface FoldProps extends ItemProps {
  title: ReactNode;
  summary?: ReactNode;
  controls?: ReactNode;
  onDragStart?(event: DragEvent): void;
  children: ReactNode;
}

/** One of a set of parts, of which one at a time is unfolded. */
export function Fold({ path, title, summary, controls, onDragStart, children }: FoldProps) {
  const [list, key] = [path.slice(0, -1), path.at(-1)];
  const listName = fieldName(list);
  const isOpen = usePlace(({ open }) => open[listName]?.at(-1) === key);
  const problems = useProblemCount(path);
  function toggle({ currentTarget }: MouseEvent) {
    unfold(list, isOpen ? undefined : key);
    // Folding a long item above can carry this one out of view.
    requestAnimationFrame(() => currentTarget.scrollIntoView({ block: 'nearest' }));
  }
  return (
    <div className="editor-fold" data-field={fieldName(path)} data-open={isOpen || undefined}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: dragging repeats the move buttons. */}
      <div className="editor-fold-head" draggable={Boolean(onDragStart)} onDragStart={onDragStart}>
        <button type="button" aria-expanded={isOpen} onClick={toggle}>
          <ChevronRight aria-hidden />
          <span className="editor-fold-title">{title}</span>
          {problems > 0 && <Badge tone="danger">{problems} to fix</Badge>}
          <span className="editor-fold-summary">{summary}</span>
        </button>
        {controls}
      </div>
      {isOpen && <div className="editor-fold-body">{children}</div>}
    </div>
  );
}

/** How one kind of item is shown and changed. Define it once, outside any component. */
export interface ItemKind {
  noun: string;
  /** The fields that can name an item, best first, or how to name it. */
  namedBy: string[] | ((item: unknown) => string);
  Summary?: ComponentType<ItemProps>;
  Form: ComponentType<ItemProps>;
  move?(list: Path, from: number, to: number): Edit;
  remove?(path: Path): Edit;
}

interface RowProps {
  kind: ItemKind;
  /** The list's path as JSON, which stays equal between renders. */
  list: string;
  index: number;
  isLast: boolean;
  onMove(from: number, to: number): void;
}

const DEPENDENTS = {
  actions: 'action',
  variants: 'variant',
  probes: 'probe',
  questions: 'question',
  hypotheses: 'hypothesis',
};

/** What else was removed along with an item, found by comparing the draft with one that lacks only that item. */
function alongWith(alone: unknown, draft: unknown): string {
  const [before, after] = [tallyOf(alone), tallyOf(draft)];
  const lost = Object.entries(DEPENDENTS).flatMap(([list, noun]) => {
    const count = (before.get(list) ?? 0) - (after.get(list) ?? 0);
    return count > 0 ? plural(count, noun, list) : [];
  });
  return lost.length > 0 ? `, along with ${listed(lost)}` : '';
}

const dragType = (list: string) => `text/x-item-${list.replace(/\W+/g, '-')}`;

const Item = memo(function Item({ kind, list, index, isLast, onMove }: RowProps) {
  const listPath: Path = JSON.parse(list);
  const path = [...listPath, index];
  const { edit, store } = useSession();
  const canEdit = useCanEdit();
  const { namedBy } = kind;
  const nameFor = (item: unknown) => (Array.isArray(namedBy) ? nameOf(item, namedBy) : namedBy(item));
  const name = useDraft(({ data }) => nameFor(valueAt(data, path))) || `New ${kind.noun}`;
  const isOurs = (event: DragEvent) => event.dataTransfer.types.includes(dragType(list));
  function onRemove() {
    const alone = remove(path)(store.getState().data);
    edit(kind.remove?.(path) ?? remove(path));
    unfold(listPath, undefined);
    toast(
      `${sentenceCase(kind.noun)} removed${alongWith(alone, store.getState().data)}. Undo brings it back.`,
    );
  }
  return (
    <li
      onDragOver={(event) => isOurs(event) && event.preventDefault()}
      onDrop={(event) => isOurs(event) && onMove(Number(event.dataTransfer.getData(dragType(list))), index)}
    >
      <Fold
        path={path}
        title={name}
        summary={kind.Summary && <kind.Summary path={path} />}
        controls={<RowControls list={listPath} {...{ index, isLast, name, onMove, onRemove }} />}
        onDragStart={
          canEdit ? (event) => event.dataTransfer.setData(dragType(list), String(index)) : undefined
        }
      >
        <ProblemNote path={path} />
        <kind.Form path={path} />
      </Fold>
    </li>
  );
});

/** A list of larger items, each folded to one line. `children` are its add buttons. */
export function Items({ path, kind, children }: ItemProps & { kind: ItemKind; children?: ReactNode }) {
  const { edit } = useSession();
  const keys = useItemKeys(path);
  const list = JSON.stringify(path);
  const [announcement, announce] = useState('');
  const onMove = useCallback(
    (from: number, to: number) => {
      const listPath: Path = JSON.parse(list);
      const open = usePlace.getState().open[fieldName(listPath)]?.at(-1);
      edit((kind.move ?? move)(listPath, from, to));
      if (open !== undefined) unfold(listPath, open === from ? to : undefined);
      announce(`Moved to place ${to + 1}.`);
    },
    [edit, kind, list],
  );
  return (
    <div className="editor-items" data-field={fieldName(path)}>
      {keys.length > 0 && (
        <ol className="editor-folds">
          {keys.map((key, index) => (
            <Item key={key} {...{ kind, list, index, onMove }} isLast={index === keys.length - 1} />
          ))}
        </ol>
      )}
      <ProblemNote path={path} />
      <div className="ui-row">{children}</div>
      <span className="ui-hidden" aria-live="polite">
        {announcement}
      </span>
    </div>
  );
}
