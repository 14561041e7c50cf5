import type { FC } from 'react';
import { restoreView, type StoredView } from '../../core/stored-view';
import { questionTypesIn } from '../../core/study/view/question-types';
import type { CommonView, PeriodView } from '../../core/study/view/types';
import type { Shown } from '../day/mechanisms';
import type { InputProps } from '../screens/question';

// A study downloads only the parts that it uses. They are all here before a view is shown, so it can run offline.

/** The files of one folder, by name. With no names given, `load` fetches them all. */
function folderOf<Part>(files: Record<string, () => Promise<Part>>) {
  const loaded = new Map<string, Part>();
  async function load(names?: readonly string[]) {
    const fetched = Object.entries(files).map(async ([path, fetchPart]) => {
      const name = path.slice(path.lastIndexOf('/') + 1, -'.tsx'.length);
      if (!loaded.has(name) && (names?.includes(name) ?? true)) loaded.set(name, await fetchPart());
    });
    await Promise.all(fetched);
  }
  return { loaded, load };
}

const inputs = folderOf(import.meta.glob<FC<InputProps>>('../questions/*.tsx', { import: 'default' }));
const mechanisms = folderOf(import.meta.glob<Shown>('../mechanisms/*.tsx', { import: 'default' }));
const namesIn = (period: PeriodView | null) => Object.keys(period?.mechanisms ?? {});

export const loadInputs = inputs.load;

/** The input for a type of question that has been loaded. */
export const inputFor = (type: string) => inputs.loaded.get(type) as FC<InputProps>;

/** Those of a period's mechanisms that show anything of their own. */
export const shownIn = (period: PeriodView | null) =>
  namesIn(period).flatMap((name) =>
    mechanisms.loaded.has(name) ? { name, ...mechanisms.loaded.get(name) } : [],
  );

/** What a view needs in any of its periods or, for the console, what any view can. */
export function loadParts(sent?: { common: CommonView; arm: StoredView | null }) {
  const view = sent && { common: sent.common, arm: sent.arm && restoreView(sent.arm) };
  const names = view && (view.arm?.periods ?? []).flatMap(namesIn);
  return Promise.all([inputs.load(view && questionTypesIn(view)), mechanisms.load(names)]);
}
