import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { cors } from 'hono/cors';
import { proxy } from 'hono/proxy';
import { getMimeType } from 'hono/utils/mime';
import { listen } from '../../../server/listen';

/** Serves a folder under /lab as the plainest hosts do: no rewrites, and 404.html for whatever is missing. */
export async function staticHost(folder: string) {
  const { port, close } = await listen(
    (request, response) => {
      const { pathname } = new URL(request.url ?? '', 'http://host');
      const wanted = join(folder, pathname.replace('/lab/', '') || 'index.html');
      const path = [wanted, join(folder, '404.html')].find(existsSync);
      response.writeHead(path === wanted ? 200 : 404, {
        'content-type': getMimeType(path ?? '') ?? 'text/plain',
      });
      response.end(path && readFileSync(path));
    },
    0,
    '127.0.0.1',
  );
  return { site: `http://127.0.0.1:${port}/lab`, close };
}

/** What stands before a hosted project's API, and lets pages from any origin call it. */
export async function openGateway(backend: string) {
  const app = new Hono().use(cors()).all('*', ({ req }) => {
    const { pathname, search } = new URL(req.url);
    return proxy(backend + pathname + search, { raw: req.raw });
  });
  const { port, close } = await listen(getRequestListener(app.fetch), 0, '127.0.0.1');
  return { url: `http://127.0.0.1:${port}`, close };
}
