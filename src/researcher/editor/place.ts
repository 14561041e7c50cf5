import { create } from 'zustand';
import { isSame } from '../../core/study/editing/data';
import { followPath } from '../../core/study/editing/match-items';
import { fieldName, type Path } from '../../core/study/yaml-file';
import type { Arrival } from './draft/document';

export const SECTIONS = [
  'basics',
  'day',
  'categories',
  'conditions',
  'pages',
  'recruitment',
  'analysis',
] as const;
export type Section = (typeof SECTIONS)[number];
type Pane = 'preview' | 'yaml' | 'routes' | 'cells' | 'checks';

/** Where in the editor someone is. */
export interface Place {
  section: Section;
  pane: Pane;
  /** Which half fills the page when both do not. */
  front: 'form' | 'pane';
  /** The path of each list's unfolded item, by the list's field name. */
  open: Record<string, Path | undefined>;
  /** What was last unfolded, for the preview and the YAML to follow. */
  subject: Path | null;
  /** A place in the text that the YAML editor should select. */
  selection: { from: number; to: number } | null;
}

const START: Place = {
  section: 'basics',
  pane: 'preview',
  front: 'form',
  open: { 'day.acts': ['day', 'acts', 0] },
  subject: null,
  selection: null,
};

export const usePlace = create<Place>(() => START);
export const startIn = (section: Section) => usePlace.setState({ ...START, section });

export function unfold(list: Path, key: string | number | undefined) {
  const item = key === undefined ? undefined : [...list, key];
  usePlace.setState(({ open, subject }) => ({
    open: { ...open, [fieldName(list)]: item },
    subject: item ?? subject,
  }));
}

/** Keeps the same items unfolded when someone else's changes move them. */
export function followArrival({ before, after }: Arrival) {
  const follow = (path?: Path | null) => (path ? followPath(before, after, path) : undefined);
  usePlace.setState(({ open, subject }) => {
    const items = Object.values(open)
      .map(follow)
      .filter((item) => item !== undefined);
    const followed = follow(subject) ?? null;
    return {
      open: Object.fromEntries(items.map((item) => [fieldName(item.slice(0, -1)), item])),
      subject: isSame(followed, subject) ? subject : followed,
    };
  });
}

const elementAt = (path: Path) => document.querySelector(`[data-field="${CSS.escape(fieldName(path))}"]`);

/** Focuses a control at `path`, or at the nearest thing above it that has one, once it has been drawn. */
export function focusField(path: Path, selector = 'input, textarea, select') {
  requestAnimationFrame(() => {
    const holder = path.map((_, index) => elementAt(path.slice(0, index + 1))).findLast(Boolean);
    const control = holder?.querySelector<HTMLElement>(selector) ?? holder?.querySelector('button');
    control?.focus();
  });
}

const SHOWN_UNDER: Record<string, Section> = {
  bonus: 'recruitment',
  exclusions: 'analysis',
  factors: 'conditions',
  within: 'conditions',
};

export const sectionOf = ([first = '']: Path): Section =>
  SECTIONS.find((section) => section === first || section === SHOWN_UNDER[first]) ?? 'basics';

/** Where the form and the panes do not fit side by side, this puts the pane in front. */
export function showPane(pane: Pane) {
  const isHidden = !document.querySelector('.editor-side')?.clientWidth;
  usePlace.setState({ pane, ...(isHidden && { front: 'pane' }) });
}

export function showInForm(path: Path) {
  for (const [index, key] of path.entries()) unfold(path.slice(0, index), key);
  usePlace.setState({ section: sectionOf(path), front: 'form' });
  focusField(path);
}

export const showInYaml = ({ from, to }: { from: number; to: number }) =>
  usePlace.setState({ pane: 'yaml', front: 'pane', selection: { from, to } });
