/** Long enough for a browser that first asks where to save. */
const KEEP_MS = 60_000;

/** Has the browser download this text as a file. */
export function saveJson(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
