const NEWLINE = 0x0a;

/**
 * Cuts a byte stream into lines, each with its newline. A line past the limit is reported once and never
 * held in memory, which `node:readline` cannot promise.
 */
export function lineSplitter(maxBytes: number, onLine: (line: Buffer) => void, onOversized: () => void) {
  let parts: Buffer[] = [];
  let size = 0;
  const push = (chunk: Buffer) => {
    for (let start = 0; start < chunk.length; ) {
      const newline = chunk.indexOf(NEWLINE, start);
      const part = chunk.subarray(start, newline < 0 ? chunk.length : newline + 1);
      const wasWithinLimit = size <= maxBytes;
      start += part.length;
      size += part.length;
      if (size <= maxBytes) parts.push(part);
      else if (wasWithinLimit) {
        parts = [];
        onOversized();
      }
      if (newline < 0) return;
      const line = size > maxBytes ? undefined : parts.length === 1 ? part : Buffer.concat(parts);
      [parts, size] = [[], 0];
      if (line) onLine(line);
    }
  };
  return { push, end: () => size > 0 && push(Buffer.of(NEWLINE)) };
}
