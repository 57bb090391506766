/** How much of the earlier updates both ends keep. */
const WINDOW = 384;

/**
 * Reads the messages of one socket that was opened with `?pack=lz4`, in their order. A binary one is
 * its length and an LZ4 block, which may refer back into the binary ones before it.
 */
export class Unpacker {
  #window = new Uint8Array();
  readonly #utf8 = new TextDecoder();

  text(message: string | ArrayBuffer | Uint8Array): string {
    if (typeof message === 'string') return message;
    const block = message instanceof Uint8Array ? message : new Uint8Array(message);
    let read = 0;
    const byte = () => block[read++] ?? 0;
    const length = (nibble: number) => {
      let sum = nibble;
      for (let more = nibble === 15 ? 255 : 0; more === 255; sum += more) more = byte();
      return sum;
    };

    const start = this.#window.length;
    const out = new Uint8Array(start + (byte() | (byte() << 8) | (byte() << 16) | (byte() << 24)));
    out.set(this.#window);
    for (let at = start; read < block.length;) {
      const token = byte();
      for (let left = length(token >> 4); left > 0; left--) out[at++] = byte();
      if (read >= block.length) break;
      const back = byte() | (byte() << 8);
      for (let left = length(token & 15) + 4; left > 0; left--, at++) out[at] = out[at - back] ?? 0;
    }
    this.#window = out.slice(-WINDOW);
    return this.#utf8.decode(out.subarray(start));
  }
}
