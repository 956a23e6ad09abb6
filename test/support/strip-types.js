// Lets Node itself import the rules and the bots. Under Vitest's module runner every use of an import is a call of a
// getter, which slows a simulation severalfold. Node 20 cannot strip types by itself.
import { register } from 'node:module';
import { fileURLToPath } from 'node:url';
import { isMainThread } from 'node:worker_threads';

// Node runs the hook in a thread of its own, which imports this file again.
if (isMainThread) register(import.meta.url);

export async function load(url, context, next) {
  if (!url.endsWith('.ts')) return next(url, context);
  const { transformWithOxc } = await import('vite');
  const { source } = await next(url, { ...context, format: 'module' });
  const { code, map } = await transformWithOxc(String(source), fileURLToPath(url));
  const sourceMap = `//# sourceMappingURL=data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString('base64')}`;
  return { format: 'module', source: `${code}\n${sourceMap}` };
}
