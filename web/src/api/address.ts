/** The address of a path of this site, which may live under a prefix. `path` has no leading slash. */
export function siteUrl(path = ''): string {
  return new URL(path, document.baseURI).href;
}
