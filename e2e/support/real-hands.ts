import type { Locator, Page } from '@playwright/test';
import { wait } from './hands';

/** One way of working a page, with nothing that a person could not do. */
export interface Hands {
  press(control: Locator): Promise<void>;
  /** Ticks a box, or picks a radio button. */
  choose(input: Locator): Promise<void>;
  type(field: Locator, text: string): Promise<void>;
  slide(slider: Locator): Promise<void>;
}

/** A quicker second tap is taken for a double tap, which never answers a new screen. */
const TAP_GAP_MS = 400;

export function finger(page: Page): Hands {
  let lastAt = 0;
  async function tap(control: Locator) {
    await wait(lastAt + TAP_GAP_MS - Date.now());
    await control.tap();
    lastAt = Date.now();
  }
  return {
    press: tap,
    choose: tap,
    slide: tap,
    async type(field, text) {
      await tap(field);
      await page.keyboard.insertText(text);
    },
  };
}

const MOST_KEYS = 60;

export function keys({ keyboard }: Page): Hands {
  async function pressUntil(key: string, control: Locator, holds: (element) => boolean) {
    for (let count = 0; !(await control.evaluate(holds)); count++) {
      if (count === MOST_KEYS) throw new Error(`${key} never reaches ${control}.`);
      await keyboard.press(key);
    }
  }
  // Tab stops once in a group of radio buttons.
  const tabTo = (control: Locator) =>
    pressUntil('Tab', control, (one) => (one.closest('[role=radiogroup]') ?? one).matches(':focus-within'));
  return {
    async press(control) {
      await tabTo(control);
      await keyboard.press('Enter');
    },
    async choose(input) {
      await tabTo(input);
      await keyboard.press('Space');
      await pressUntil('ArrowDown', input, ({ checked }) => checked);
    },
    async type(field, text) {
      await tabTo(field);
      await keyboard.type(text);
    },
    async slide(slider) {
      await tabTo(slider);
      await keyboard.press('ArrowRight');
    },
  };
}
