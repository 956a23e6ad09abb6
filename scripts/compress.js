// Writes a Brotli and a gzip copy beside each of the page's text files, for the server to send as they are.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';

// The two best qualities take ten times as long, for a few parts in a hundred.
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

export function compress(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) =>
    /\.(js|css|html|svg|webmanifest)$/.test(name),
  );
  for (const path of names.map((name) => join(folder, name))) {
    const text = readFileSync(path);
    writeFileSync(`${path}.br`, brotliCompressSync(text, BROTLI));
    writeFileSync(`${path}.gz`, gzipSync(text, { level: 9 }));
  }
}
