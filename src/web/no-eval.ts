// The content security policy forbids the generated code that zod would otherwise try.
import { config } from 'zod';

config({ jitless: true });
