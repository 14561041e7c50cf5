/** Runs work under a signal that aborts after `ms`, or when any of the others does. */
export async function withDeadline<Result>(
  ms: number,
  others: AbortSignal[],
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  // Node 20 can collect an `AbortSignal.timeout` inside `AbortSignal.any` before it fires.
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), ms);
  try {
    return await work(AbortSignal.any([deadline.signal, ...others]));
  } finally {
    clearTimeout(timer);
  }
}
