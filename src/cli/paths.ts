import { fileURLToPath } from 'node:url';

/** A path inside the package. `src/cli` and `dist/cli` lie equally deep, so this holds before and after building. */
export const packagePath = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
