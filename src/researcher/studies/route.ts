import { FlaskConical } from 'lucide-react';
import type { ConsolePage } from '../shell/page';

export const pages: ConsolePage[] = [
  {
    scope: 'top',
    path: '',
    nav: { label: 'Studies', icon: FlaskConical, order: 0 },
    load: () => import('./studies-page'),
  },
  { scope: 'top', path: 'new', load: () => import('./new-study-page') },
];
