// A worker runs many test files, so that the games are loaded and warmed up once. The modules that serve the tests
// register hooks as they load, so each file gets its own. What Node itself has imported is not touched.
import { vi } from 'vitest';

vi.resetModules();
