import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,supabase,scenarios}/**/*.test.{ts,tsx}'],
    setupFiles: ['src/testing/seed.ts'],
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
