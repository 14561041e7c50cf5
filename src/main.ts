import { isSupportedBrowser } from './browser-support';
import { recover, refuseOldBrowser } from './not-loaded';
import { fetchEntry } from './participant/live/arrival';
import './ui/tokens.css';
import './not-loaded.css';

const root = document.getElementById('root') as HTMLElement;
const [section, name = ''] = location.pathname.slice(new URL(document.baseURI).pathname.length).split('/');

const slug = section === 's' ? name.toLowerCase() : '';

if (!isSupportedBrowser()) {
  refuseOldBrowser(slug ? fetchEntry(slug) : undefined);
} else if (section === 'admin') {
  import('./researcher/main').then(
    ({ mountConsole }) => mountConsole(root),
    () => recover(),
  );
} else if (!section) {
  location.replace(new URL('admin', document.baseURI));
} else {
  const arrival = fetchEntry(slug);
  // The study's own code takes up a failure once it has loaded.
  arrival.catch(() => {});
  // The page has asked for this code already, so the call can leave first.
  setTimeout(() =>
    import('./participant/main').then(
      ({ mountStudy }) => mountStudy(root, slug, arrival),
      () => recover(arrival),
    ),
  );
}
