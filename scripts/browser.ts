import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const onPath = (name: string) => (process.env.PATH ?? '').split(delimiter).map((dir) => join(dir, name));

/** The Chromium that tests and benchmarks drive: `CHROMIUM_PATH`, Playwright's own, or the system's. */
export function findChromium(): string | undefined {
  return [
    process.env.CHROMIUM_PATH ?? '',
    // It has no windows to draw, so it is the quickest.
    ...onPath('chromium-headless-shell'),
    chromium.executablePath(),
    ...['chromium', 'google-chrome', 'chromium-browser'].flatMap(onPath),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  ].find(existsSync);
}

export const launchOptions = () => ({
  executablePath: findChromium(),
  args: [
    '--disable-gpu',
    '--disable-quic',
    '--disable-background-networking',
    '--disable-component-update',
    // The tests stand in for people, and the shipped studies exclude a browser that says it is automated.
    '--disable-blink-features=AutomationControlled',
  ],
});
