import type { ReactNode } from 'react';
import { Page } from '../components/page';
import { useSurroundings } from '../surroundings';

export function Contact() {
  const { entry, messages } = useSurroundings();
  return entry?.contact && <p className="p-small">{`${messages.contact} ${entry.contact}`}</p>;
}

/** Says why nothing else is shown, with any way on as its children. */
export function Notice({ title, body, children }: { title: string; body: string; children?: ReactNode }) {
  return (
    <Page title={title} notice>
      <p className="p-lede">{body}</p>
      {children}
      <Contact />
    </Page>
  );
}
