import { Wallet } from 'lucide-react';
import { lazy } from 'react';
import type { ConsolePage } from '../shell/page';
import { isReal } from '../shell/study';

export const pages: ConsolePage[] = [
  {
    scope: 'study',
    path: 'payment',
    group: 'Run',
    nav: { label: 'Payment', icon: Wallet, order: 52 },
    role: 'owner',
    when: isReal,
    component: lazy(() => import('./payment-page')),
  },
];
