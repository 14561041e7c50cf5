/**
 * The first six are Okabe and Ito's. Each later one is as far as possible from those before it under three
 * kinds of colour blindness. Plain hex, so that a downloaded figure keeps them.
 */
const PALETTE = [
  '#0072b2',
  '#d55e00',
  '#009e73',
  '#cc79a7',
  '#e69f00',
  '#56b4e9',
  '#843c3c',
  '#9c78fc',
  '#604878',
  '#a8b484',
  '#6c6c78',
  '#3048b4',
] as const;

/** `conditions` is the study's ids in the order of its file, so adding one recolours none of the others. */
export function conditionColour(condition: string, conditions: readonly string[]): string {
  return PALETTE[conditions.indexOf(condition) % PALETTE.length] ?? '#7d8590';
}
