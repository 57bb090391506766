import { type RefObject, useEffect } from 'react';
import styles from './pointer.module.css';

/** Marks the parts of a board that are being talked about: `card:QS` is whatever has `data-card="QS"`. */
export function usePointer(board: RefObject<HTMLElement | null>, show: readonly string[]): void {
  const selector = show
    .map((mark) => mark.split(':'))
    .map(([kind, value]) => `[data-${kind}="${value}"]`)
    .join();
  useEffect(() => {
    const root = board.current;
    if (!root || !selector) return;
    const marked = new Set<Element>();
    const mark = () => {
      for (const part of root.querySelectorAll(selector)) {
        marked.add(part);
        part.setAttribute('data-pointed', '');
      }
    };
    // A board draws its parts as they come into play.
    const observer = new MutationObserver(mark);
    observer.observe(root, { childList: true, subtree: true });
    mark();
    return () => {
      observer.disconnect();
      marked.forEach((part) => part.removeAttribute('data-pointed'));
    };
  }, [board, selector]);
}

/** For the element that holds the board. */
export const POINTED_BOARD = styles.board;
