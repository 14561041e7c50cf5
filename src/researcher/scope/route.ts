import { KeyRound } from 'lucide-react';
import type { ConsolePage } from '../shell/page';

export const pages: ConsolePage[] = [
  {
    scope: 'study',
    path: 'scope',
    group: 'Design',
    nav: { label: 'Least privilege', icon: KeyRound, order: 12 },
    load: () => import('./scope-page'),
  },
];
