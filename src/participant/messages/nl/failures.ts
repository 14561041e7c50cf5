import type { FailureMessages } from '../en/failures';

const nl: FailureMessages = {
  language: 'nl',
  oldBrowser: {
    title: 'Deze browser is te oud',
    body: (oldest: string) =>
      `Werk hem bij, of open dezelfde link in een andere browser. Deze versies werken, en alle nieuwere: ${oldest}.`,
  },
  notLoaded: {
    title: 'Deze pagina is niet geladen',
    body: 'Controleer uw verbinding en laad de pagina opnieuw.',
  },
  actions: { reload: 'Opnieuw laden' },
};

export default nl;
