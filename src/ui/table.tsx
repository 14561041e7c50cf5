import type { ReactNode } from 'react';

interface TableProps {
  label: string;
  /** It then scrolls under its header, rather than push the rest of the page away. */
  isLong?: boolean;
  children: ReactNode;
}

/** A frame for your own `thead` and `tbody`. Give number cells the class `ui-number`. */
export function Table({ label, isLong, children }: TableProps) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a wide table.
    <div className="ui-table" data-long={isLong || undefined} tabIndex={0}>
      <table aria-label={label}>{children}</table>
    </div>
  );
}
