import { expect, type Page } from '@playwright/test';
import { tabulate } from '../../src/core/tables/tabulate';
import { type Choices, takeStudy } from './participant';
import { SMALL } from './participant-studies';
import { test as base } from './server';

export { expect };

/** `open` gives a test a study of its own. Any uncaught error in the page fails the test. */
export const test = base.extend({
  open: ({ server }, use) =>
    use(async (overrides = SMALL, shipped = 'travel-day') => {
      const opened = await server.publish(shipped, overrides);
      const { slug, study, link, records } = opened;
      return {
        ...opened,
        call: (name, args = {}) => server.operator.call(name, { slug, ...args }),
        tables: async () => tabulate(await records(), new Map([[1, study]])),
        /** From the link with this query, or with null from wherever the page is. */
        take: (page: Page, query: string | null = '', choices: Choices = {}) =>
          takeStudy(page, query === null ? null : link + query, { study, ...choices }),
      };
    }),
  page: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name });

/** A headless browser never hides a page, so this tells the page what a real one would. */
export const setHidden = (page: Page, isHidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, isHidden);

export const eventsOf = (record, type: string) => record.events.filter((event) => event.type === type);

export const responsesOf = async (lab) => (await lab.tables()).decisions.map(({ response }) => response);

export const refuseStorage = (page: Page) =>
  page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('Refused', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
      Object.defineProperty(window, name, { get: refuse });
    Object.defineProperty(document, 'cookie', { get: refuse, set: refuse });
  });
