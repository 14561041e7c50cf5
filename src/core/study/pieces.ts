import { oncePer } from '../collections';

/** Where a view's JSON is cut. Any cuts give the same view back; these make most pieces recur in other views. */
const CUTS =
  /(?<=\{"period":\d+,)|(?=\{"(?:period|id|key)":|"title":|"period":\d+\}|\],"(?:currency|acts|actions|periods|mechanisms)":|"granted":)/;

/** No text of a study can hold this key. */
const STAND_IN = '\0';
const STAND_INS = /"\\u0000":(\d+)/;

/** Collects the distinct pieces of many views, so that the size of a version does not grow with its arms. */
export class Pieces {
  readonly #numbers = new Map<string, number>();

  #numberOf(piece: string) {
    return this.#numbers.get(piece) ?? this.#numbers.set(piece, this.#numbers.size).size - 1;
  }

  /** To spread into a value for `add` in place of these fields, which are then written out once for all views. */
  readonly standInFor = oncePer((fields: object) => ({
    [STAND_IN]: this.#numberOf(JSON.stringify(fields).slice(1, -1)),
  }));

  /** The numbers of the pieces that, joined, are this value's JSON. */
  add(value: unknown): number[] {
    const parts = JSON.stringify(value).split(STAND_INS);
    const numbers: number[] = [];
    parts.forEach((part, index) => {
      if (index % 2 === 1) numbers.push(Number(part));
      // What lies between two stand-ins is short, and recurs whole.
      else if (index > 0 && index < parts.length - 1) numbers.push(this.#numberOf(part));
      else for (const piece of part.split(CUTS)) numbers.push(this.#numberOf(piece));
    });
    return numbers;
  }

  get all(): string[] {
    return [...this.#numbers.keys()];
  }
}
