import type { ConsolePage } from '../shell/page';

export const pages: ConsolePage[] = [{ scope: 'top', path: 'account', load: () => import('./account-page') }];
