/** The join code in what a person typed or pasted: a whole invitation link, or a code in any spacing. */
export function readCode(text: string): string {
  const plain = text.normalize('NFKC');
  const code = /\/join\/([^/?#\s]+)/.exec(plain)?.[1] ?? plain;
  return code.replace(/[^a-z0-9]/gi, '').toUpperCase();
}
