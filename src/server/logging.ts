import { LRUCache } from 'lru-cache';

const recent = new LRUCache<string, true>({ max: 100, ttl: 10_000 });

/** While the database is down every request fails alike, so the same line is printed at most once in ten seconds. */
export function warn(line: string): void {
  if (recent.has(line)) return;
  recent.set(line, true);
  console.error(line);
}
