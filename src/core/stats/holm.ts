/** Holm's adjusted p-values, in the order given. A test that failed (null) still counts towards the family. */
export function holm(pValues: ReadonlyArray<number | null>): Array<number | null> {
  const adjusted: Array<number | null> = pValues.map(() => null);
  const ascending = pValues
    .flatMap((p, index) => (p === null ? [] : [{ p, index }]))
    .sort((a, b) => a.p - b.p);
  let floor = 0;
  ascending.forEach(({ p, index }, rank) => {
    floor = Math.max(floor, Math.min(1, (pValues.length - rank) * p));
    adjusted[index] = floor;
  });
  return adjusted;
}
