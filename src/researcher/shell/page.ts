import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { Account, StudyRole, StudySummary } from '../../api/researcher-contract';

export const PAGE_GROUPS = ['Design', 'Launch', 'Run', 'Analyse', 'Manage'] as const;

interface AnyPage {
  /** A route pattern, such as `sessions/:participant`. The navigation links to the part before any `/*`. */
  path: string;
  /** `() => import('./x')`, so that the page's code loads when it is opened. */
  load(): Promise<{ default: ComponentType }>;
  /** Leave it out for a page that is only linked to. Lower orders come first. */
  nav?: { label: string; icon: LucideIcon; order: number };
}

/** Served at /admin/PATH. */
interface TopPage extends AnyPage {
  scope: 'top';
  /** Keeps it out of the navigation of those who have no use for it. */
  when?(account: Account): boolean;
}

/** Served at /admin/studies/SLUG/PATH, where `useStudy` gives the study. */
interface StudyPage extends AnyPage {
  scope: 'study';
  group: (typeof PAGE_GROUPS)[number];
  /** The lowest role that may open it. Default: viewer. */
  role?: StudyRole;
  /** Keeps it out of the navigation of studies that have no use for it. */
  when?(study: StudySummary): boolean;
}

/** A folder adds pages by exporting `pages: ConsolePage[]` from its `route.ts`. */
export type ConsolePage = TopPage | StudyPage;
