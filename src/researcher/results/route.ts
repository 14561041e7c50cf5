import { ChartSpline } from 'lucide-react';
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
];
