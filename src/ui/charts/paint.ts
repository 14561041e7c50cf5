/** Each colour follows the page's theme on screen. Its fallback is what a downloaded figure gets. */
export const PAINT = {
  ink: 'var(--color-text, #1b1c20)',
  muted: 'var(--color-text-muted, #5b5d66)',
  grid: 'var(--color-border, #e2e2de)',
  axis: 'var(--color-border-strong, #85868c)',
  surface: 'var(--color-surface, #ffffff)',
  sunken: 'var(--color-sunken, #f0f0ed)',
  /** Fills for what became of an action. Ink is legible on each. */
  ran: 'var(--chart-ran, #f3c595)',
  lapsed: 'var(--chart-lapsed, #fae6c4)',
  open: 'var(--chart-open, #dadbe0)',
  stopped: 'var(--chart-stopped, #a6b1ef)',
} as const;

/** The same attribute value, with every themed colour fixed at its light one. */
export const onPaper = (value: string) => value.replace(/var\(--[\w-]+, (#\w+)\)/g, '$1');
