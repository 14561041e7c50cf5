import { isSupportedBrowser } from './browser-support';
import { recover, refuseOldBrowser } from './not-loaded';
import { fetchArrival } from './participant/live/arrival';
import './ui/tokens.css';
import './not-loaded.css';

const root = document.getElementById('root') as HTMLElement;
const [section, name = ''] = location.pathname.slice(new URL(document.baseURI).pathname.length).split('/');

const slug = section === 's' ? name.toLowerCase() : '';

if (!isSupportedBrowser()) {
  refuseOldBrowser(slug ? fetchArrival(slug) : undefined);
} else if (section === 'admin') {
  import('./researcher/main').then(
    ({ mountConsole }) => mountConsole(root),
    () => recover(),
  );
} else if (!section) {
  location.replace(new URL('admin', document.baseURI));
} else {
  const arrival = fetchArrival(slug);
  // The study's own code takes up a failure once it has loaded.
  arrival.catch(() => {});
  import('./participant/main').then(
    ({ mountStudy }) => mountStudy(root, slug, arrival),
    () => recover(arrival),
  );
}
