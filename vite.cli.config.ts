import { defineConfig } from 'vite';

// Bundling spares each command hundreds of file reads at start-up. Only the externals need installing with the
// package, so every other library is a development dependency.
export default defineConfig({
  publicDir: false,
  define: { 'process.env.NODE_ENV': '"production"' },
  ssr: { noExternal: true, external: ['@electric-sql/pglite', 'bcrypt', 'pg'] },
  build: {
    ssr: 'src/cli/main.ts',
    target: 'node20',
    outDir: 'dist/cli',
    emptyOutDir: true,
    rolldownOptions: {
      output: {
        chunkFileNames: '[name]-[hash].js',
        comments: { legal: true, annotation: false, jsdoc: false },
      },
    },
  },
});
