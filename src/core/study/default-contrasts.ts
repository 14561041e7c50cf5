export interface ContrastPair {
  condition: string;
  baseline: string;
}

/** POLICY against each other condition or, where there is no POLICY, each against the alphabetically first. */
export function defaultContrasts(conditions: readonly string[]): ContrastPair[] {
  const [first, ...rest] = conditions.toSorted();
  if (first === undefined) return [];
  if (!conditions.includes('POLICY')) return rest.map((condition) => ({ condition, baseline: first }));
  return [first, ...rest]
    .filter((id) => id !== 'POLICY')
    .map((baseline) => ({ condition: 'POLICY', baseline }));
}
