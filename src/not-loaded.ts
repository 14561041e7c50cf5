import { OLDEST_BROWSERS } from './browser-support';
import type { Arrival } from './participant/live/arrival';
import en from './participant/messages/en';
import { isServed } from './ui/is-served';

const reload = () => location.reload();

const messagesOf = async (arrival?: Promise<Arrival>) =>
  (await arrival?.catch(() => undefined))?.messages ?? en;

const element = (tag: string, textContent: string) =>
  Object.assign(document.createElement(tag), { textContent });

function show(lang: string, title: string, body: string, ...more: Element[]) {
  const notice = document.querySelector('.not-loaded') as HTMLElement;
  notice.lang = lang;
  notice.setAttribute('role', 'alert');
  notice.replaceChildren(element('h1', title), element('p', body), ...more);
}

/** For when the app's code could not be fetched. A fresh page mends both a dropped request and a redeploy. */
export async function recover(arrival?: Promise<Arrival>) {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (navigation?.type === 'navigate' && (await isServed())) return reload();

  const { language, notLoaded, actions } = await messagesOf(arrival);
  const button = element('button', actions.reload);
  button.addEventListener('click', reload);
  addEventListener('online', reload);
  show(language, notLoaded.title, notLoaded.body, button);
}

/** In place of the consent page, so that nobody starts a study that would break halfway. */
export async function refuseOldBrowser(arrival?: Promise<Arrival>) {
  const { language, oldBrowser } = await messagesOf(arrival);
  show(language, oldBrowser.title, oldBrowser.body(OLDEST_BROWSERS));
}
