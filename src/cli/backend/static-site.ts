import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BackendSettings } from '../../api/backend-settings';
import { InputError } from '../../core/input-error';
import { ASSETS, backendOfPage, pointPage, SECURITY_HEADERS } from '../../server/site/page';
import { packagePath } from '../paths';
import { isPublicKey } from './keys';

const json = (value: object) => `${JSON.stringify(value, null, 2)}\n`;

/** Each host has its own way to answer a deep link with the page, and to add headers. */
function hostFiles(base: string, page: string) {
  const headers = Object.entries(SECURITY_HEADERS);
  const deepLinks = ['s/*', 'admin', 'admin/*'].map((path) => base + path);
  return {
    // Netlify and Cloudflare Pages
    _redirects: deepLinks.map((path) => `${path} ${base} 200\n`).join(''),
    _headers: `${base}*\n${headers.map(([name, value]) => `  ${name}: ${value}\n`).join('')}${base}${ASSETS.prefix}*\n  cache-control: ${ASSETS.cacheControl}\n`,
    'vercel.json': json({
      rewrites: deepLinks.map((path) => ({
        source: path.replace('*', '(.*)'),
        destination: `${base}index.html`,
      })),
      headers: [{ source: '/(.*)', headers: headers.map(([key, value]) => ({ key, value })) }],
    }),
    // Apache
    '.htaccess': `FallbackResource ${base}index.html\n<IfModule mod_headers.c>\n${headers.map(([name, value]) => `  Header set ${name} "${value}"\n`).join('')}</IfModule>\n`,
    // GitHub and GitLab Pages
    '404.html': page,
    '.nojekyll': '',
  };
}

/** Refuses what must not be published, or overwritten, before anything has changed. */
export function checkSite(folder: string, { key }: BackendSettings) {
  if (!isPublicKey(key)) {
    throw new InputError(
      'That is not a public key, and every visitor could read it. Give the publishable key (sb_publishable_…) or the anon key, never a secret or service_role key.',
    );
  }
  const page = join(folder, 'index.html');
  const isOurs = existsSync(page) && backendOfPage(readFileSync(page, 'utf8'));
  if (!isOurs && existsSync(folder) && readdirSync(folder).some((name) => !name.startsWith('.git'))) {
    throw new InputError(`${folder} holds other files, which would be published too. Choose another --out.`);
  }
}

/** An earlier release's assets stay, since a participant who is midway may still load one. */
export function writeSite(folder: string, base: string, backend: BackendSettings) {
  cpSync(packagePath('dist/web'), folder, { recursive: true });
  const page = pointPage(readFileSync(packagePath('dist/web/index.html'), 'utf8'), { base, backend });
  for (const [name, text] of Object.entries({ 'index.html': page, ...hostFiles(base, page) })) {
    writeFileSync(join(folder, name), text);
  }
}
