/** A number as people type it, with a decimal point or comma. NaN when it is not one, or could be two. */
export function typedNumber(text: string, step: number): number {
  const typed = text.normalize('NFKC').trim().replace('−', '-');
  const mayHaveThousands = /^-?[1-9]\d{0,2}[.,]\d{3}$/.test(typed) && step >= 0.01;
  const isNumber = /^[-+]?(\d+[.,]?\d*|[.,]\d+)$/.test(typed);
  return isNumber && !mayHaveThousands ? Number(typed.replace(',', '.')) : Number.NaN;
}

/** PostgreSQL stores neither NUL nor half of a surrogate pair, and would refuse the whole batch. */
export const storableText = (text: string) => text.replaceAll('\0', '').replace(/\p{Surrogate}/gu, '\uFFFD');
