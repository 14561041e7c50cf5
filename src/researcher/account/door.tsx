import type { ReactNode } from 'react';
import { Page } from '../../ui';
import { Brand } from '../shell/brand';

/** The frame of the pages that come before the console. */
export function Door(page: { title: string; description?: ReactNode; children: ReactNode }) {
  return (
    <main className="shell-door">
      <Brand />
      <Page {...page} />
    </main>
  );
}
