import type { ReactNode } from 'react';

/** A frame for your own `thead` and `tbody`. Give number cells the class `ui-number`. */
export function Table({ label, children }: { label: string; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a wide table.
    <div className="ui-table" tabIndex={0}>
      <table aria-label={label}>{children}</table>
    </div>
  );
}
