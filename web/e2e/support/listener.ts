import type { Page } from '@playwright/test';

export interface Heard {
  /** The lines that were added to a live region, which a screen reader reads out. */
  spoken: string[];
  /** The lines that were added to the visible log of moves. */
  logged: string[];
}

/** Runs in the page. */
function eavesdrop(): void {
  const heard: Heard = { spoken: [], logged: [] };
  Object.assign(window, { heard });
  const LIVE = '[aria-live=polite], [aria-live=assertive], [role=log], [role=status]';
  new MutationObserver((changes) => {
    const added = changes.flatMap(({ target, addedNodes }) =>
      [...addedNodes].map((node) => ({ parent: target, node })),
    );
    for (const { parent, node } of added) {
      if (!(parent instanceof Element)) continue;
      const line = node instanceof Element ? node : parent;
      const modal = document.querySelector(':modal');
      const silent = line.closest('[aria-hidden=true]') || (modal && !modal.contains(parent));
      // A region that arrives with its words already in it says nothing, unless it is an alert.
      const live = parent.closest(LIVE) ?? line.closest('[role=alert]');
      if (live && !silent && node.textContent) heard.spoken.push(node.textContent);
      if (parent.matches('[aria-label=Moves] > ol'))
        heard.logged.push(line.firstChild?.textContent ?? '');
    }
  }).observe(document, { childList: true, subtree: true });
}

/** Listens to a page as a screen reader does, from its next load. Each call gives what is new. */
export async function listen(page: Page): Promise<() => Promise<Heard>> {
  await page.addInitScript(eavesdrop);
  return () =>
    page.evaluate(() => {
      const { spoken, logged } = (window as unknown as { heard: Heard }).heard;
      return { spoken: spoken.splice(0), logged: logged.splice(0) };
    });
}
