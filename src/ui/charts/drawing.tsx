import type { ReactNode } from 'react';

/** A piece of a figure that has no axes. The figure around it gives it its name. */
export function Drawing({ children, ...size }: { width: number; height: number; children: ReactNode }) {
  return (
    <svg {...size} aria-hidden="true">
      {children}
    </svg>
  );
}
