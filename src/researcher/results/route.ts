import { BookOpen, ChartSpline, FolderOpen } from 'lucide-react';
import { lazy } from 'react';
import type { ConsolePage } from '../shell/page';

export const pages: ConsolePage[] = [
  {
    scope: 'study',
    path: 'results',
    group: 'Analyse',
    nav: { label: 'Results', icon: ChartSpline, order: 10 },
    component: lazy(() => import('./results-page')),
  },
  {
    scope: 'top',
    path: 'reference',
    nav: { label: 'Reference data', icon: BookOpen, order: 20 },
    component: lazy(() => import('./reference-page')),
  },
  {
    scope: 'top',
    path: 'open',
    nav: { label: 'Open an export', icon: FolderOpen, order: 21 },
    component: lazy(() => import('./open-page')),
  },
];
