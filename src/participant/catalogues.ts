import { directionOfLanguage } from './components/direction';
import { choose } from './messages/choose';
import type { Messages } from './messages/en';
import type { DoorMessages } from './messages/en/door';

// Every language's first words travel with the page: fetching them once the study has named one takes a round trip.
const AT_DOOR = Object.values(
  import.meta.glob<DoorMessages>('./messages/*/door.ts', { import: 'default', eager: true }),
);
const WHOLE = import.meta.glob<Messages>('./messages/*/index.ts', { import: 'default' });

/** The language codes that have a message catalogue. */
export const LANGUAGES: readonly string[] = AT_DOOR.map(({ language }) => language);

/** The catalogue nearest to the browser's language, which may be no valid tag, such as `C` or `en-US@posix`. */
export const browserLanguage = () => choose(AT_DOOR, navigator.language).language;

export const doorMessages = (language: string) => forPageIn(language, choose(AT_DOOR, language));

export async function loadMessages(language: string): Promise<Messages> {
  const load = WHOLE[`./messages/${choose(AT_DOOR, language).language}/index.ts`] as () => Promise<Messages>;
  return forPageIn(language, await load());
}

/** In a right-to-left page, a full stop would otherwise go to the wrong end of an English sentence. */
function forPageIn<Words extends DoorMessages>(language: string, messages: Words): Words {
  const isAgainstPage = messages.language === 'en' && directionOfLanguage(language) === 'rtl';
  return isAgainstPage ? { ...(leftToRight(messages) as Words), language: 'en' } : messages;
}

function leftToRight(message: unknown): unknown {
  if (typeof message === 'string') return `\u2066${message}\u2069`;
  if (typeof message === 'function') return (...values: unknown[]) => leftToRight(message(...values));
  return Object.fromEntries(Object.entries(message as object).map(([key, part]) => [key, leftToRight(part)]));
}
