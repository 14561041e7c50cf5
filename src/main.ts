import './ui/tokens.css';

const root = document.getElementById('root') as HTMLElement;
const [section] = location.pathname.slice(new URL(document.baseURI).pathname.length).split('/');

// Matches nothing until the console exists.
const consoles = import.meta.glob<{ mountConsole(root: HTMLElement): void }>('./researcher/main.tsx');
if (section === 'admin') consoles['./researcher/main.tsx']?.().then(({ mountConsole }) => mountConsole(root));
