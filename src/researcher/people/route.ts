import { ScrollText, ShieldCheck, Users } from 'lucide-react';
import { lazy } from 'react';
import type { ConsolePage } from '../shell/page';

export const pages: ConsolePage[] = [
  {
    scope: 'top',
    path: 'team',
    nav: { label: 'Team', icon: Users, order: 90 },
    when: ({ role }) => role === 'administrator',
    component: lazy(() => import('./team-page')),
  },
  {
    scope: 'study',
    path: 'people',
    group: 'Manage',
    nav: { label: 'People', icon: Users, order: 90 },
    component: lazy(() => import('./people-page')),
  },
  {
    scope: 'study',
    path: 'privacy',
    group: 'Manage',
    nav: { label: 'Privacy', icon: ShieldCheck, order: 91 },
    role: 'owner',
    component: lazy(() => import('./privacy-page')),
  },
  {
    scope: 'study',
    path: 'audit',
    group: 'Manage',
    nav: { label: 'Audit log', icon: ScrollText, order: 92 },
    component: lazy(() => import('./audit-page')),
  },
];
