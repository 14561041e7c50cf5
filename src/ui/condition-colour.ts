/**
 * The first six are Okabe and Ito's, darkened where needed; the rest differ in lightness as well as hue.
 * Plain hex, so that a downloaded figure keeps them. Colour never names a condition by itself.
 */
const PALETTE = [
  '#1f7fc1',
  '#d55e00',
  '#009e73',
  '#c56b9d',
  '#b88300',
  '#3d9bd1',
  '#8465d6',
  '#7d8590',
  '#c2454f',
  '#6f8f1f',
  '#a06a45',
  '#2a8f96',
] as const;

/** `conditions` is the study's ids in the order of its file, so adding one recolours none of the others. */
export function conditionColour(condition: string, conditions: readonly string[]): string {
  return PALETTE[conditions.indexOf(condition) % PALETTE.length] ?? '#7d8590';
}
