import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

interface Connection {
  near: Socket;
  far: Socket;
  /** Whether bytes get through, towards the server and back. */
  up: boolean;
  down: boolean;
}

/** A loopback TCP proxy between one browser and the test's server: a link that can be made to fail. */
export class Proxy {
  /** Ends in a slash. */
  url = '';
  readonly #connections = new Set<Connection>();
  readonly #listener;
  #refusing = false;

  constructor(serverPort: number) {
    this.#listener = createServer({ noDelay: true }, (near) => {
      if (this.#refusing) near.destroy();
      else this.#join(near, connect({ port: serverPort, host: '127.0.0.1', noDelay: true }));
    });
  }

  async start(): Promise<void> {
    await once(this.#listener.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.#listener.address() as AddressInfo).port}/`;
  }

  /** The open connections lose what is sent, in one direction or both, and stay open. */
  silence(direction: 'up' | 'down' | 'both' = 'both'): void {
    for (const connection of this.#connections) {
      connection.up = direction === 'down';
      connection.down = direction === 'up';
    }
  }

  /** Closes every connection, and refuses new ones until `restore`. */
  drop(): void {
    this.#refusing = true;
    for (const { near, far } of this.#connections) {
      near.destroy();
      far.destroy();
    }
    this.#connections.clear();
  }

  /** New connections work again. Silenced ones stay dead. */
  restore(): void {
    this.#refusing = false;
  }

  dispose(): void {
    this.drop();
    this.#listener.close();
  }

  #join(near: Socket, far: Socket): void {
    const connection = { near, far, up: true, down: true };
    this.#connections.add(connection);
    const carry = (from: Socket, to: Socket, direction: 'up' | 'down') => {
      from.on('data', (chunk) => connection[direction] && to.write(chunk));
      from.on('close', () => connection[direction] && to.end());
      from.on('error', () => from.destroy());
    };
    carry(near, far, 'up');
    carry(far, near, 'down');
  }
}
