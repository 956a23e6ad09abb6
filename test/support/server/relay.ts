import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Stands before a port on loopback, and can let its connections fall silent without closing them. */
export async function relayTo(port) {
  const links = new Set();
  const relay = createServer((near) => {
    const link = { near, far: connect(port, '127.0.0.1') };
    links.add(link);
    for (const [from, to] of [
      [link.near, link.far],
      [link.far, link.near],
    ]) {
      from.setNoDelay();
      from.on('data', (bytes) => link.isSilent || to.write(bytes));
      from.on('close', () => link.isSilent || to.destroy());
      from.on('error', () => undefined);
    }
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  return {
    port: relay.address().port,
    /** Later connections work. */
    silence() {
      for (const link of links) link.isSilent = true;
    },
    close() {
      relay.close();
      for (const { near, far } of links) for (const socket of [near, far]) socket.destroy();
    },
  };
}
