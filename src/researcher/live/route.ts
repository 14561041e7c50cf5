import { Activity } from 'lucide-react';
import type { ConsolePage } from '../shell/page';

export const pages: ConsolePage[] = [
  {
    scope: 'study',
    path: 'live',
    group: 'Run',
    nav: { label: 'Live', icon: Activity, order: 50 },
    load: () => import('./live-page'),
  },
];
