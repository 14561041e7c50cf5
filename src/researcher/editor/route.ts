import { PenLine } from 'lucide-react';
import type { ConsolePage } from '../shell/page';

export const pages: ConsolePage[] = [
  {
    scope: 'study',
    path: 'write/*',
    group: 'Design',
    nav: { label: 'Write', icon: PenLine, order: 10 },
    load: () => import('./editor-page'),
  },
];
