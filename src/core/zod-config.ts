import { z } from 'zod';

// Import this before any schema is made. Otherwise zod tries `new Function`, which the pages' content security
// policy forbids.
z.config({ jitless: true });
