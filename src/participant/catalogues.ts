import en, { type Messages } from './messages/en';

// English travels with the first screen, since it also has to say that nothing else could be loaded.
const OTHERS = import.meta.glob<Messages>(['./messages/*.ts', '!./messages/en.ts'], { import: 'default' });

/** The language codes that have a message catalogue. */
export const LANGUAGES: readonly string[] = [
  'en',
  ...Object.keys(OTHERS).map((path) => path.slice('./messages/'.length, -'.ts'.length)),
];

/** `nl-BE` falls back on `nl`, and a language with no catalogue on English. */
export async function loadMessages(language: string): Promise<Messages> {
  const load = OTHERS[`./messages/${language}.ts`] ?? OTHERS[`./messages/${language.split('-')[0]}.ts`];
  return load ? load() : en;
}
