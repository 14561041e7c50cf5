import { expect, test } from 'vitest';
import { doorMessages, LANGUAGES, loadMessages } from './catalogues';
import en from './messages/en';

/** Each message's path, and whether it uses every value that it is given. */
const shapeOf = (messages, path = '') =>
  Object.entries(messages).flatMap(([key, message]) => {
    if (typeof message === 'object') return shapeOf(message, `${path}${key}.`);
    if (typeof message === 'string') return `${path}${key} ${message.trim() !== ''}`;
    const values = [71, 72, 73].slice(0, message.length);
    return `${path}${key} ${values.filter((value) => message(...values).includes(value))}`;
  });

test.each(LANGUAGES.filter((language) => language !== 'en'))(
  '%s says all that English does',
  async (language) => {
    const messages = await loadMessages(language);
    expect(messages).not.toBe(en);
    expect(shapeOf(messages)).toEqual(shapeOf(en));
  },
);

test('a region falls back on its language, and an unknown language on English', async () => {
  expect((await loadMessages('nl-BE')).day.approve).toBe('Goedkeuren');
  expect(await loadMessages('xx')).toBe(en);
});

test.each(['en', 'nl', 'nl-BE', 'xx', 'he'])(
  'the door speaks as the rest of a study in %s does',
  async (language) => {
    const [{ consent, notices }, whole] = [doorMessages(language), await loadMessages(language)];
    expect(whole).toMatchObject({ consent, notices });
  },
);
