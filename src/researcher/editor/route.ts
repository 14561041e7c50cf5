import { PenLine } from 'lucide-react';
import { lazy } from 'react';
import type { ConsolePage } from '../shell/page';

export const pages: ConsolePage[] = [
  {
    scope: 'study',
    path: 'write/*',
    group: 'Design',
    nav: { label: 'Write', icon: PenLine, order: 10 },
    component: lazy(() => import('./editor-page')),
  },
];
