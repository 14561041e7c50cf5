import { defineConfig } from 'vite';

// Bundling spares each command the hundreds of file reads that its libraries would cost at start-up.
export default defineConfig({
  publicDir: false,
  define: { 'process.env.NODE_ENV': '"production"' },
  ssr: { noExternal: true, external: ['@electric-sql/pglite', 'bcrypt', 'pg'] },
  build: {
    ssr: 'src/cli/main.ts',
    target: 'node20',
    outDir: 'dist/cli',
    emptyOutDir: true,
    rolldownOptions: { output: { chunkFileNames: '[name]-[hash].js' } },
  },
});
