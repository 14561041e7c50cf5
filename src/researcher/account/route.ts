import { lazy } from 'react';
import type { ConsolePage } from '../shell/page';

export const pages: ConsolePage[] = [
  { scope: 'top', path: 'account', component: lazy(() => import('./account-page')) },
];
