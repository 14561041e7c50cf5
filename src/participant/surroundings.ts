import { createContext, useContext } from 'react';
import type { EntryView } from '../core/study/view/types';
import en, { type Messages } from './messages/en';
import type { DoorMessages } from './messages/en/door';
import type { FetchImage } from './run/images';

export interface Surroundings {
  /** `live` owns the whole page. The other two sit in a box in the console. */
  mode: 'live' | 'preview' | 'replay';
  messages: Messages;
  /** Null while the study is unknown. */
  entry: EntryView | null;
  /** For images that were not loaded ahead: the debrief's, and all of the console's. */
  fetchImage?: FetchImage;
}

/** As much of them as the first screen has. */
export interface DoorSurroundings extends Pick<Surroundings, 'entry'> {
  messages: DoorMessages;
}

export const SurroundingsContext = createContext<Surroundings>({ mode: 'live', messages: en, entry: null });

export const useSurroundings = () => useContext(SurroundingsContext);
export const useMessages = () => useSurroundings().messages;

export function useNumberFormat(options?: Intl.NumberFormatOptions) {
  const language = useSurroundings().entry?.language;
  return (value: number) => value.toLocaleString(language, options);
}
