import { useEffect } from 'react';

/** Browsers limit how often the address may change. */
const SETTLE_MS = 400;

/** Keeps a stored replay's place in the address, so that a reload or a copied link comes back to it. */
export function useBookmark(id: string | undefined, query: string | null): void {
  useEffect(() => {
    if (!id || !query) return;
    const timer = setTimeout(() => {
      // The replay stays drawn while the next page loads, and must not take the address back.
      if (location.pathname.endsWith(`/replay/${id}`))
        history.replaceState(history.state, '', `${location.pathname}?${query}`);
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [id, query]);
}
