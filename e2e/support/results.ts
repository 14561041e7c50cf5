import { randomUUID } from 'node:crypto';
import type { Locator, Page } from '@playwright/test';
import { fetchAll } from '../../src/api/fetch-records';
import type { Caller } from '../../src/api/researcher-client';
import type { SessionRecord } from '../../src/core/session/record';
import { publish } from '../../src/core/study/publish';
import { shippedStudy } from '../../src/core/study/testing/studies';
import { click, downloaded, expect } from './console';

const IMPORT_BATCH = 200;

/** A published synthetic study, owned by whoever `client` is, that sessions can be added to. */
export async function syntheticStudy(client: Caller, id = 'travel-day', overrides = {}) {
  const slug = `synthetic-${randomUUID().slice(0, 8)}`;
  const { study, source } = shippedStudy(id, { id: slug, ...overrides });
  await client.call('create_study', { slug, title: study.title, source, synthetic: true });
  await client.call('publish_version', { slug, publication: publish(study, source) });
  async function add(records: SessionRecord[]) {
    for (let first = 0; first < records.length; first += IMPORT_BATCH)
      await client.call('import_sessions', { slug, records: records.slice(first, first + IMPORT_BATCH) });
  }
  return { slug, study, add, address: `/admin/studies/${slug}/results` };
}

export const figure = (page: Page, name: string) => page.getByRole('figure', { name, exact: true });
export const summary = (page: Page) => page.getByRole('region', { name: 'Summary' });

export const openSection = (page: Page, name: string) => page.getByRole('tab', { name, exact: true }).click();

/** Opens each section in turn, and checks that it is drawn whole. */
export async function inEverySection(page: Page, check: (name: string) => unknown = () => {}) {
  for (const name of await page.getByRole('tab').allInnerTexts()) {
    await openSection(page, name);
    await expect(page.getByRole('region', { name, exact: true })).toBeVisible();
    await expectDrawn(page);
    await check(name);
  }
  await openSection(page, 'Summary');
}

export const expectAnalysed = (page: Page, people: string) =>
  expect(page.locator('.results-bar').getByRole('status')).toHaveText(`${people} analysed`);

/** Waits until every chart is drawn, and checks that no text or coordinate is a broken number. */
export async function expectDrawn(page: Page) {
  await expect(page.locator('.results :is(.chart svg, .results-answers)').first()).toBeAttached();
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  expect(
    (await page.locator('.results').innerHTML()).match(/.{0,80}(NaN|Infinity|undefined|null)/),
  ).toBeNull();
}

export async function toggleFilter(page: Page, filter: string, choice: string) {
  await page.getByRole('group', { name: 'Filters' }).getByRole('button', { name: filter }).click();
  await page.getByRole('checkbox', { name: choice, exact: true }).click();
  await page.keyboard.press('Escape');
}

/** Chooses an item from the menu that a button in `within` opens. */
export function downloadFrom(page: Page, within: Page | Locator, button: string, item: string) {
  return downloaded(page, async () => {
    await click(within, button);
    await page.getByRole('menuitem', { name: item, exact: true }).click();
  });
}

export const logged = (client, slug: string, action) =>
  fetchAll((after) => client.call('list_audit', { slug, actions: [action], after }));

export async function expectLegible(page: Page) {
  await expect.poll(() => page.evaluate(illegibleLabels)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

/** Labels that overlap another, or that leave their chart. */
function illegibleLabels() {
  return [...document.querySelectorAll('.chart')].flatMap((chart) => {
    const bounds = chart.getBoundingClientRect();
    const labels = [...chart.querySelectorAll('text')].map((text) => ({
      text: text.textContent,
      box: text.getBoundingClientRect(),
    }));
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;
    return labels
      .filter(
        ({ box }, index) =>
          box.left < bounds.left - 2 ||
          box.right > bounds.right + 2 ||
          labels.slice(0, index).some((other) => overlap(box, other.box)),
      )
      .map(({ text }) => `${chart.ariaLabel} ${text}`);
  });
}
