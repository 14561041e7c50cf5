import { defineConfig } from 'vitest/config';
import base from './vitest.config.ts';

// The checks that need PostgreSQL, R, another browser or the package registry. `.ci/run` provides those.
export default defineConfig({
  test: { ...base.test, include: ['checks/**/*.test.ts'], testTimeout: 300_000 },
});
