import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';

const DOOR = 'door';

/** Has the page itself ask for the consent page's code, a round trip before its first script could. */
const preloadDoor: Plugin = {
  name: 'preload-door',
  transformIndexHtml(html, { bundle = {} }) {
    const door = Object.values(bundle).find(({ name }) => name === DOOR);
    if (door?.type !== 'chunk') return [];
    return [door.fileName, ...door.imports, ...(door.viteMetadata?.importedCss ?? [])]
      .filter((file) => !html.includes(file))
      .map((file) => ({
        tag: 'link',
        attrs: {
          // Only preloaded, so that the import still fails if the styles do.
          ...(file.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' }),
          crossorigin: true,
          href: `./${file}`,
        },
        injectTo: 'head',
      }));
  },
};

export default defineConfig({
  // Relative to the page's <base>, so that one build serves any sub-path.
  base: './',
  plugins: [react(), preloadDoor],
  worker: { format: 'es' },
  build: {
    // As in src/browser-support.ts. Vite's default moves on with each of its releases.
    target: ['chrome111', 'edge111', 'safari16.4', 'ios16.4', 'firefox125'],
    outDir: 'dist/web',
    emptyOutDir: true,
    chunkSizeWarningLimit: 900,
    rolldownOptions: {
      output: {
        // The first screen in two files, whatever the console shares with it.
        codeSplitting: {
          groups: [
            { name: 'index', tags: ['$initial'] },
            { name: DOOR, test: /src[\\/]participant[\\/]main\.ts$/ },
          ],
        },
      },
    },
  },
});
