import { Wallet } from 'lucide-react';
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
    load: () => import('./payment-page'),
  },
];
