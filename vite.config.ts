import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  // Relative to the page's <base>, so that one build serves any sub-path.
  base: './',
  plugins: [react()],
  worker: { format: 'es' },
  build: {
    // As in src/browser-support.ts. Vite's default moves on with each of its releases.
    target: ['chrome111', 'edge111', 'safari16.4', 'ios16.4', 'firefox125'],
    outDir: 'dist/web',
    emptyOutDir: true,
    chunkSizeWarningLimit: 900,
  },
});
