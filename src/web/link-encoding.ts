// Encodes JSON for a link: deflated, and then in URL-safe base64.
import { t } from './messages/index.ts';

/** The limit on the decoded size, which is the same as for a file. */
const MOST_BYTES = 2 ** 20;

const through = (bytes: BlobPart, stream: GenericTransformStream): ReadableStream<Uint8Array<ArrayBuffer>> =>
  new Blob([bytes]).stream().pipeThrough(stream);

export async function pack(value: unknown): Promise<string> {
  const deflated = await new Response(through(JSON.stringify(value), new CompressionStream('deflate'))).arrayBuffer();
  const binary = Array.from(new Uint8Array(deflated), (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Decodes a link's text. Returns undefined past the size limit, since a short link can inflate to a huge text. */
async function inflated(packed: string): Promise<string | undefined> {
  const bytes = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (sign) => sign.charCodeAt(0));
  const reader = through(bytes, new DecompressionStream('deflate')).getReader();
  const parts: BlobPart[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > MOST_BYTES) return undefined;
    parts.push(part.value);
  }
  return new Blob(parts).text();
}

export async function unpack(packed: string): Promise<Record<string, unknown>> {
  let value: unknown;
  try {
    const text = await inflated(packed);
    value = text && JSON.parse(text);
  } catch {
    throw new Error(t('link-damaged'));
  }
  if (value === undefined) throw new Error(t('link-too-large'));
  if (typeof value !== 'object' || value === null) throw new Error(t('link-damaged'));
  return value as Record<string, unknown>;
}
