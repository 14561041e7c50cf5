import type { IncomingMessage } from 'node:http';

/** The body as text, or null as soon as it is known to be over the limit. */
export function readBody(request: IncomingMessage, maxBytes: number): Promise<string | null> {
  if (Number(request.headers['content-length']) > maxBytes) return Promise.resolve(null);
  // Hono's own limit goes through web streams, which cost more per request than the database does.
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size > maxBytes) resolve(null);
      else chunks.push(chunk);
    });
    request.on('end', () => resolve(Buffer.concat(chunks).toString()));
    request.on('error', reject);
  });
}
