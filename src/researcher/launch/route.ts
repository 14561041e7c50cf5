import { Layers, Megaphone, Rocket } from 'lucide-react';
import type { ConsolePage } from '../shell/page';
import { isReal } from '../shell/study';

export const pages: ConsolePage[] = [
  {
    scope: 'study',
    path: 'publish',
    group: 'Launch',
    nav: { label: 'Publish', icon: Rocket, order: 40 },
    load: () => import('./publish-page'),
  },
  {
    scope: 'study',
    path: 'recruit',
    group: 'Launch',
    nav: { label: 'Recruit', icon: Megaphone, order: 41 },
    when: isReal,
    load: () => import('./recruit-page'),
  },
  {
    scope: 'study',
    path: 'waves',
    group: 'Launch',
    nav: { label: 'Waves', icon: Layers, order: 42 },
    when: isReal,
    load: () => import('./waves-page'),
  },
];
