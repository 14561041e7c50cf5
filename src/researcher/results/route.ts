import { BookOpen, ChartSpline, FolderOpen } from 'lucide-react';
import { startWorker } from '../data/in-worker';
import type { ConsolePage } from '../shell/page';

/** The worker's code loads beside the page's, and not after it. */
function withWorker<Page>(page: Promise<Page>) {
  startWorker();
  return page;
}

export const pages: ConsolePage[] = [
  {
    scope: 'study',
    path: 'results',
    group: 'Analyse',
    nav: { label: 'Results', icon: ChartSpline, order: 10 },
    load: () => withWorker(import('./results-page')),
  },
  {
    scope: 'top',
    path: 'reference',
    nav: { label: 'Reference data', icon: BookOpen, order: 20 },
    load: () => withWorker(import('./reference-page')),
  },
  { scope: 'top', path: 'demos/:id', load: () => withWorker(import('./demo-page')) },
  {
    scope: 'top',
    path: 'open',
    nav: { label: 'Open an export', icon: FolderOpen, order: 21 },
    load: () => withWorker(import('./open-page')),
  },
];
