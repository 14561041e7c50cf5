/** Puts an input's own note before those of its question. */
export const describedBy = <Aria extends { 'aria-describedby'?: string }>(id: string, aria: Aria) => ({
  ...aria,
  'aria-describedby': `${id} ${aria['aria-describedby'] ?? ''}`.trim(),
});
