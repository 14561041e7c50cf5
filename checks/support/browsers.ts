import { spawn } from 'node:child_process';
import { once } from 'node:events';
import puppeteer from 'puppeteer-core';
import { onTestFinished, vi } from 'vitest';
import { listen } from '../../src/server/listen';

/** As little as a participant needs. Elements are found by XPath, which both protocols have. */
export interface Tab {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  evaluate(script, ...args: unknown[]): Promise<unknown>;
  click(xpath: string): Promise<unknown>;
  type(xpath: string, text: string): Promise<unknown>;
}

export async function firefox(): Promise<Tab> {
  const executablePath = process.env.FIREFOX_PATH ?? '/usr/bin/firefox-esr';
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: (xpath) => page.click(`xpath/${xpath}`),
    type: (xpath, text) => page.type(`xpath/${xpath}`, text),
  };
}

/** Safari's engine, as Debian builds it, through plain WebDriver. It has no headless mode, so it gets a screen in memory. */
export async function webkit(): Promise<Tab> {
  const probe = await listen(() => {}, 0, '127.0.0.1');
  await probe.close();
  const driver = spawn('xvfb-run', ['--auto-servernum', 'WebKitWebDriver', `--port=${probe.port}`], {
    stdio: 'ignore',
    detached: true,
  });
  onTestFinished(async () => {
    process.kill(-driver.pid);
    await once(driver, 'exit');
  });

  async function send(path: string, body = {}) {
    const reply = await fetch(`http://127.0.0.1:${probe.port}/session${path}`, {
      method: 'POST',
      body: JSON.stringify(body),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${value.error}: ${path} ${JSON.stringify(body)} ${value.message}`);
    return value;
  }
  await vi.waitFor(() => fetch(`http://127.0.0.1:${probe.port}/status`), 30_000);
  const { sessionId } = await send('', { capabilities: {} });
  const call = (path: string, body?) => send(`/${sessionId}/${path}`, body);
  const find = async (value: string) => Object.values(await call('element', { using: 'xpath', value }))[0];
  return {
    goto: (url) => call('url', { url }),
    reload: () => call('refresh'),
    evaluate: (script, ...args) => call('execute/sync', { script: `return (${script})(...arguments)`, args }),
    click: async (xpath) => call(`element/${await find(xpath)}/click`),
    type: async (xpath, text) => call(`element/${await find(xpath)}/value`, { text }),
  };
}
