import { z } from 'zod';

// Zod would try to compile its schemas, and Firefox reports that as an error under the page's content security policy.
z.config({ jitless: true });
