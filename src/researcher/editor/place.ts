import { create } from 'zustand';
import { fieldName, type Path } from '../../core/study/yaml-file';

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
type Pane = 'preview' | 'yaml' | 'routes' | 'checks';

/** Where in the editor someone is. */
export interface Place {
  section: Section;
  pane: Pane;
  /** Which half fills the page when both do not. */
  front: 'form' | 'pane';
  /** Each list's unfolded item, by the list's field name. */
  open: Record<string, string | number | undefined>;
  /** What was last unfolded, for the preview and the YAML to follow. */
  subject: Path | null;
  /** A place in the text that the YAML editor should select. */
  selection: { from: number; to: number } | null;
}

const START: Place = {
  section: 'basics',
  pane: 'preview',
  front: 'form',
  open: { 'day.acts': 0 },
  subject: null,
  selection: null,
};

export const usePlace = create<Place>(() => START);
export const startIn = (section: Section) => usePlace.setState({ ...START, section });

export function unfold(list: Path, key: string | number | undefined) {
  usePlace.setState(({ open, subject }) => ({
    open: { ...open, [fieldName(list)]: key },
    subject: key === undefined ? subject : [...list, key],
  }));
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

export const sectionOf = ([first]: Path): Section =>
  first === 'exclusions' ? 'analysis' : (SECTIONS.find((section) => section === first) ?? 'basics');

export function showInForm(path: Path) {
  for (const [index, key] of path.entries()) unfold(path.slice(0, index), key);
  usePlace.setState({ section: sectionOf(path), front: 'form' });
  focusField(path);
}

export const showInYaml = ({ from, to }: { from: number; to: number }) =>
  usePlace.setState({ pane: 'yaml', front: 'pane', selection: { from, to } });
