import { escapeToBuffer } from 'hono/utils/html';

export interface PageSettings {
  /** The path that the app is served under, ending in a slash. */
  base: string;
  /** Left out when the server of the page is also its backend. */
  backend?: { url: string; key: string };
}

function attribute(text: string) {
  const buffer: [string] = [''];
  escapeToBuffer(text, buffer);
  return buffer[0];
}

/** Nothing here needs HTTPS, since a lab's own network often has none. */
export function contentPolicy(audience: 'participant' | 'researcher', backendUrl?: string) {
  return [
    `default-src 'self'`,
    `connect-src 'self'${backendUrl ? ` ${new URL(backendUrl).origin}` : ''}`,
    // The console's dialogs and its editor add <style> elements, and its figures become files through blobs.
    ...(audience === 'researcher'
      ? [`style-src 'self' 'unsafe-inline'`, `img-src 'self' data: blob:`, `frame-src 'self' blob:`]
      : [`img-src 'self' data:`]),
    `object-src 'none'`,
    `base-uri 'self'`,
    `form-action 'self'`,
  ].join('; ');
}

export const SECURITY_HEADERS = {
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'SAMEORIGIN',
  // The address of a study holds a recruitment ID.
  'referrer-policy': 'no-referrer',
  'permissions-policy': 'camera=(), microphone=(), geolocation=()',
  'x-robots-tag': 'noindex',
};

/** Vite puts a hash of their content in these files' names. */
export const ASSETS = { prefix: 'assets/', cacheControl: 'public, max-age=31536000, immutable' };

/** The built index.html, told where it is served and where its backend is. */
export function pointPage(html: string, { base, backend }: PageSettings) {
  const page = html.replace(/<base href="[^"]*"/, () => `<base href="${attribute(base)}"`);
  if (!backend) return page;
  // A static host may not let us set headers, so the page carries its own policy.
  const policy = `<meta http-equiv="Content-Security-Policy" content="${contentPolicy('researcher', backend.url)}" />`;
  // The connection is made while the first script is on its way.
  const preconnect = `<link rel="preconnect" href="${attribute(new URL(backend.url).origin)}" crossorigin />`;
  return page
    .replace(
      /(name="supabase-(url|key)" content=")[^"]*/g,
      (_, start, name: 'url' | 'key') => start + attribute(backend[name]),
    )
    .replace('<base ', () => `${policy}\n    ${preconnect}\n    <base `);
}

/** What `pointPage` wrote, or null if this is not our page. */
export function backendOfPage(html: string): { url: string; key: string } | null {
  const [url, key] = ['url', 'key'].map(
    (name) => new RegExp(`name="supabase-${name}" content="([^"]*)`).exec(html)?.[1],
  );
  return url === undefined || key === undefined ? null : { url, key };
}

export const baseOf = ({ pathname }: URL) => pathname.replace(/\/*$/, '/');
