import type { ConsolePage } from './page';

const registered = Object.values(
  import.meta.glob<ConsolePage[]>('../*/route.ts', { eager: true, import: 'pages' }),
)
  .flat()
  .sort((a, b) => (a.nav?.order ?? 0) - (b.nav?.order ?? 0));

export const TOP_PAGES = registered.filter((page) => page.scope === 'top');
export const STUDY_PAGES = registered.filter((page) => page.scope === 'study');
