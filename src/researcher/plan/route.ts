import { FileLock, Gauge, Printer } from 'lucide-react';
import type { ConsolePage } from '../shell/page';

export const pages: ConsolePage[] = [
  {
    scope: 'study',
    path: 'power',
    group: 'Design',
    nav: { label: 'Power', icon: Gauge, order: 13 },
    load: () => import('./power-page'),
  },
  {
    scope: 'study',
    path: 'materials',
    group: 'Design',
    nav: { label: 'Materials', icon: Printer, order: 14 },
    load: () => import('./materials-page'),
  },
  {
    scope: 'study',
    path: 'plan',
    group: 'Launch',
    nav: { label: 'Preregister', icon: FileLock, order: 40.5 },
    load: () => import('./preregistration-page'),
  },
];
