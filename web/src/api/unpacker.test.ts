import { expect, test } from 'vitest';
import { Unpacker } from './unpacker';

const letters = (text: string) => [...new TextEncoder().encode(text)];
const packed = (length: number, ...block: number[]) =>
  Uint8Array.of(length & 255, length >> 8, 0, 0, ...block).buffer;

test('a block may repeat its own start, for longer than one byte can count', () => {
  const message = packed(304, 0x2f, ...letters('ab'), 2, 0, 255, 26, 0x20, ...letters('é'));
  expect(new Unpacker().text(message)).toBe(`${'ab'.repeat(151)}é`);
});

test('a block refers back into earlier blocks, and not into text messages', () => {
  const unpacker = new Unpacker();
  const first = 'the queen of spades';
  expect(unpacker.text(packed(19, 0xf0, 4, ...letters(first)))).toBe(first);
  expect(unpacker.text('{"type":"pong"}')).toBe('{"type":"pong"}');
  expect(unpacker.text(packed(18, 0x09, 19, 0, 0x50, ...letters('clubs')))).toBe(
    'the queen of clubs',
  );
});
