import { Rows3 } from 'lucide-react';
import type { ConsolePage } from '../shell/page';

export const pages: ConsolePage[] = [
  {
    scope: 'study',
    path: 'sessions',
    group: 'Run',
    nav: { label: 'Sessions', icon: Rows3, order: 51 },
    load: () => import('./sessions-page'),
  },
  {
    scope: 'study',
    path: 'sessions/:participant',
    group: 'Run',
    load: () => import('./session-page'),
  },
];
