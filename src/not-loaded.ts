import type { Entry } from './api/participant-contract';
import { OLDEST_BROWSERS } from './browser-support';
import { choose } from './participant/messages/choose';
import type { FailureMessages } from './participant/messages/en/failures';
import { isServed } from './ui/is-served';

const MESSAGES = Object.values(
  import.meta.glob<FailureMessages>('./participant/messages/*/failures.ts', {
    import: 'default',
    eager: true,
  }),
);

const reload = () => location.reload();

const messagesOf = async (arrival?: Promise<Entry>) =>
  choose(MESSAGES, (await arrival?.catch(() => undefined))?.view.language ?? 'en');

const element = (tag: string, textContent: string) =>
  Object.assign(document.createElement(tag), { textContent });

function show(lang: string, title: string, body: string, ...more: Element[]) {
  const notice = document.querySelector('.not-loaded') as HTMLElement;
  notice.lang = lang;
  notice.setAttribute('role', 'alert');
  notice.replaceChildren(element('h1', title), element('p', body), ...more);
}

/** For when the app's code could not be fetched. A fresh page mends both a dropped request and a redeploy. */
export async function recover(arrival?: Promise<Entry>) {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (navigation?.type === 'navigate' && (await isServed())) return reload();

  const { language, notLoaded, actions } = await messagesOf(arrival);
  const button = element('button', actions.reload);
  button.addEventListener('click', reload);
  addEventListener('online', reload);
  show(language, notLoaded.title, notLoaded.body, button);
}

/** In place of the consent page, so that nobody starts a study that would break halfway. */
export async function refuseOldBrowser(arrival?: Promise<Entry>) {
  const { language, oldBrowser } = await messagesOf(arrival);
  show(language, oldBrowser.title, oldBrowser.body(OLDEST_BROWSERS));
}
