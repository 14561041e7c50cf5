import type { Entry } from '../api/participant-contract';
import { browserLanguage, doorMessages, loadMessages } from './catalogues';
import { isAtDoor, showDoor } from './door/door';
import { loadLater, Visit } from './live/visit';
import type { Messages } from './messages/en';
import type { Inside } from './screens/inside';

export function mountStudy(root: HTMLElement, slug: string, arrival: Promise<Entry>): void {
  const visit = new Visit(slug);
  const catalogues = new Map<string, Messages>();
  let inside: Inside | undefined;
  let wasUp = false;

  async function loadInside(language: string) {
    const [later, messages] = await Promise.all([loadLater(), loadMessages(language)]);
    catalogues.set(language, messages);
    inside ??= new later.Inside(root);
    return later;
  }

  function prepare(language: string) {
    visit.prepare();
    loadInside(language).then(
      ({ rehearse }) => visit.store.getState().phase.at === 'consent' && rehearse(),
      // Reported once the screens are needed.
      () => {},
    );
  }

  function show() {
    const { phase, entry: view, isOffline } = visit.store.getState();
    // With no study to name a language, the browser's is the best guess.
    const language = view?.language ?? browserLanguage();
    const [atDoor, messages] = [doorMessages(language), catalogues.get(language)];
    // On every screen, in case a test link is ever sent to participants.
    const entry = view && visit.link.test ? { ...view, title: atDoor.test(view.title) } : view;
    const isUp = phase.at !== 'loading' && entry !== null;
    // After the paint, so that the rest of the study does not compete with the first screen.
    if (isUp && !wasUp) requestAnimationFrame(() => setTimeout(() => prepare(language)));
    wasUp = isUp;
    if (entry) document.title = entry.title;
    document.documentElement.lang = entry?.language ?? atDoor.language;

    if (isAtDoor(phase)) {
      inside?.close();
      showDoor(root, { visit, phase, entry, messages: atDoor });
    } else if (inside && messages) {
      inside.show({ visit, phase, isOffline, surroundings: { mode: 'live', entry, messages } });
    } else {
      loadInside(language).then(show, (error) => visit.fail(error));
    }
  }

  visit.store.subscribe(show);
  show();
  visit.open(arrival);
  // A resume link pasted over the study's own address changes only the fragment.
  addEventListener('hashchange', () => location.reload());
}
