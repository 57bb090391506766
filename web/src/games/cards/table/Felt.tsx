import clsx from 'clsx';
import { createContext, type ReactNode, use, useLayoutEffect, useRef, useState } from 'react';
import { tableStyle, useOwnLooks } from '../../ownLooks';
import { Deck } from '../Deck';
import styles from './Felt.module.css';
import { type Layout, layOut } from './layout';

const LayoutContext = createContext<Layout | null>(null);

export function useLayout(): Layout {
  const layout = use(LayoutContext);
  if (!layout) throw new Error('the pieces of a card table belong inside <Felt>');
  return layout;
}

interface FeltProps {
  seat: number | null;
  /** The most cards that a hand holds. */
  handSize: number;
  /** Sets `--cloth`, `--cloth-edge`, `--rail` and `--card-back`. */
  className?: string;
  children: ReactNode;
}

/** A four-seat table that fills its box, turned so that `seat` is at the bottom. */
export function Felt({ seat, handSize, className, children }: FeltProps) {
  const ref = useRef<HTMLDivElement>(null);
  const looks = useOwnLooks();
  const focused = useRef<Element | null>(null);
  const [box, setBox] = useState({ width: 0, height: 0 });

  useLayoutEffect(() => {
    const felt = ref.current;
    if (!felt) return;
    const measure = () => setBox({ width: felt.clientWidth, height: felt.clientHeight });
    const sizes = new ResizeObserver(measure);
    sizes.observe(felt);
    measure();

    // A played card or a pressed button goes away, and would take the keyboard's place with it.
    const removals = new MutationObserver(() => {
      if (!focused.current || document.activeElement !== document.body) return;
      if (focused.current.isConnected) return;
      felt.querySelector<HTMLElement>('[data-focus-home]')?.focus({ preventScroll: true });
    });
    removals.observe(felt, { childList: true, subtree: true });
    return () => {
      sizes.disconnect();
      removals.disconnect();
    };
  }, []);

  const layout = box.height > 0 ? layOut(box, handSize, seat ?? 0) : null;
  return (
    <div
      ref={ref}
      className={clsx(styles.felt, className)}
      style={tableStyle(looks.table)}
      onFocus={(event) => (focused.current = event.target)}
    >
      {layout && (
        <div
          className={styles.stage}
          data-shape={layout.shape}
          style={{ width: layout.width, height: layout.height, scale: layout.scale }}
        >
          <LayoutContext value={layout}>
            <Deck back={looks.back}>{children}</Deck>
          </LayoutContext>
        </div>
      )}
    </div>
  );
}

/** A ring printed on the cloth around the trick, with a game's emblem in it. */
export function Medallion({ children }: { children?: ReactNode }) {
  const { centre, reach, trickCard, shape } = useLayout();
  const width = shape === 'narrow' ? trickCard * 2.4 : 2 * reach.y + trickCard * 1.2;
  return (
    <div className={styles.medallion} style={{ left: centre.x, top: centre.y, width }} aria-hidden>
      {children}
    </div>
  );
}

/** The top left corner, for the facts of the hand. */
export function Facts({ children }: { children: ReactNode }) {
  return <div className={styles.facts}>{children}</div>;
}
