import { ScrollText, ShieldCheck, Users } from 'lucide-react';
import type { ConsolePage } from '../shell/page';

export const pages: ConsolePage[] = [
  {
    scope: 'top',
    path: 'team',
    nav: { label: 'Team', icon: Users, order: 90 },
    when: ({ role }) => role === 'administrator',
    load: () => import('./team-page'),
  },
  {
    scope: 'study',
    path: 'people',
    group: 'Manage',
    nav: { label: 'People', icon: Users, order: 90 },
    load: () => import('./people-page'),
  },
  {
    scope: 'study',
    path: 'privacy',
    group: 'Manage',
    nav: { label: 'Privacy', icon: ShieldCheck, order: 91 },
    role: 'owner',
    load: () => import('./privacy-page'),
  },
  {
    scope: 'study',
    path: 'audit',
    group: 'Manage',
    nav: { label: 'Audit log', icon: ScrollText, order: 92 },
    load: () => import('./audit-page'),
  },
];
