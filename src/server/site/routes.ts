import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { Hono } from 'hono';
import { parseAccept } from 'hono/utils/accept';
import { getMimeType } from 'hono/utils/mime';
import { ASSETS, contentPolicy, pointPage } from './page';

const ENCODINGS = ['br', 'gzip'] as const;
type Encoding = (typeof ENCODINGS)[number];

const PAGE = 'index.html';
const PAGE_PATHS = /^(|index\.html|s\/.*|admin(\/.*)?)$/;

function servedFile(name: string, bytes: Buffer<ArrayBuffer>, isOnFirstScreen: boolean) {
  const type = getMimeType(name) ?? 'application/octet-stream';
  // The best quality takes seconds on the console's larger files, which someone would be waiting for.
  const params = { [constants.BROTLI_PARAM_QUALITY]: isOnFirstScreen ? 11 : 7 };
  const packed: Partial<Record<Encoding, Promise<Buffer<ArrayBuffer>>>> = {};
  return {
    bytes,
    isCompressible: /^text|json|xml/.test(type),
    pack: (encoding: Encoding) =>
      (packed[encoding] ??=
        encoding === 'br'
          ? promisify(brotliCompress)(bytes, { params })
          : promisify(gzip)(bytes, { level: 9 })),
    headers: {
      'content-type': type,
      'cache-control': name.startsWith(ASSETS.prefix) ? ASSETS.cacheControl : 'no-cache',
      etag: `W/"${createHash('sha256').update(bytes).digest('base64url').slice(0, 22)}"`,
      vary: 'accept-encoding',
    },
  };
}

/** Serves the built app from memory: no request reaches the disk, and a rebuild does not disturb a study. */
export function siteRoutes(folder: string, base: string) {
  const page = pointPage(readFileSync(join(folder, PAGE), 'utf8'), { base });
  const files = new Map<string, ReturnType<typeof servedFile>>();
  for (const entry of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const [name, path] = [entry.replaceAll(sep, '/'), join(folder, entry)];
    if (!statSync(path).isFile()) continue;
    const isOnFirstScreen = name === PAGE || page.includes(name);
    const file = servedFile(name, name === PAGE ? Buffer.from(page) : readFileSync(path), isOnFirstScreen);
    if (isOnFirstScreen) void file.pack('br');
    files.set(name, file);
  }

  return new Hono().get('*', async (context) => {
    const name = context.req.path.slice(1);
    const file = files.get(PAGE_PATHS.test(name) ? PAGE : name);
    if (!file) return context.text('There is no page at this address.', 404);
    const policy = contentPolicy(name.startsWith('admin') ? 'researcher' : 'participant');
    const headers = { ...file.headers, 'content-security-policy': `${policy}; frame-ancestors 'self'` };
    if (context.req.header('if-none-match')?.includes(headers.etag)) {
      return new Response(null, { status: 304, headers });
    }
    const accepted = parseAccept(context.req.header('accept-encoding') ?? '');
    const encoding = ENCODINGS.find((known) => accepted.some(({ type, q }) => type === known && q > 0));
    if (!encoding || !file.isCompressible) return new Response(file.bytes, { headers });
    return new Response(await file.pack(encoding), { headers: { ...headers, 'content-encoding': encoding } });
  });
}
