import { FlaskConical } from 'lucide-react';
import { lazy } from 'react';
import type { ConsolePage } from '../shell/page';

export const pages: ConsolePage[] = [
  {
    scope: 'top',
    path: '',
    nav: { label: 'Studies', icon: FlaskConical, order: 0 },
    component: lazy(() => import('./studies-page')),
  },
];
