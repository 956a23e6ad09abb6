// Java's HTTP client and `curl --http2` offer an upgrade to HTTP/2 with their requests, and a server may ignore the
// offer (RFC 9110, section 7.8). But Node hands every such request to the WebSocket server, which refuses it.
import { IncomingMessage } from 'node:http';

/**
 * A request that counts as an upgrade only if it asks for a WebSocket. Node sets and reads `upgrade` to decide where a
 * request goes. Node 20 lacks the server option `shouldUpgradeCallback`, which does the same.
 */
export class WebSocketOnlyRequest extends IncomingMessage {
  /** Only declared, since the base class sets it before any field of this one would exist. */
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(offersUpgrade: boolean) {
    this.offersUpgrade = offersUpgrade;
  }
}
