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

/** A row of plain headings: those over text, and then those over numbers. */
export function TableHead({
  names,
  numbers = [],
}: {
  names: readonly string[];
  numbers?: readonly string[];
}) {
  return (
    <thead>
      <tr>
        {names.map((name) => (
          <th key={name} scope="col">
            {name}
          </th>
        ))}
        {numbers.map((name) => (
          <th key={name} scope="col" className="ui-number">
            {name}
          </th>
        ))}
      </tr>
    </thead>
  );
}
