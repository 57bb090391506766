import { useEffect, useRef, useState } from 'react';
import { isComposing } from '../../../ui';
import { useContent } from '../assets';
import { Controls } from '../controls/Controls';
import { PhaseBar } from '../controls/PhaseBar';
import { Panels } from '../panels/Panels';
import { useWords } from '../words/Words';
import styles from './Board.module.css';
import { MapPane } from './MapPane';
import { NOTHING } from './orders';
import { PlayerStrip } from './PlayerStrip';
import { type ErasBoardProps, type Panel, type Table, TableContext } from './table';
import { TerritoryCard } from './TerritoryCard';
import { Toolbar } from './Toolbar';
import { useOrders } from './useOrders';

/** When the control that has the focus goes away, the focus moves to the next prompt. */
function useLastingFocus() {
  const prompt = useRef<HTMLElement>(null);
  const focused = useRef<Element>(null);
  useEffect(() => {
    if (focused.current?.isConnected === false && document.activeElement === document.body)
      prompt.current?.focus();
  });
  return { prompt, remember: () => void (focused.current = document.activeElement) };
}

export function Board(props: ErasBoardProps) {
  const { view, seat, players } = props;
  const words = useWords(useContent(view.settings), players);
  const orders = useOrders(props, words.map);
  const [panel, open] = useState<Panel | null>(null);
  const { prompt, remember } = useLastingFocus();
  const myTurn = !props.still && view.mover === seat && view.phase !== 'over';
  const table: Table = { ...props, ...orders, words, myTurn, open };

  return (
    <TableContext value={table}>
      <div
        className={styles.board}
        data-testid="eras"
        data-phase={view.phase}
        data-mine={myTurn || undefined}
        data-sending={props.pending.length > 0 || undefined}
        onFocus={remember}
        onKeyDown={({ key, nativeEvent, target }) => {
          const inDialog = (target as Element).closest('dialog');
          if (key === 'Escape' && !inDialog && !isComposing(nativeEvent)) orders.select(NOTHING);
        }}
      >
        <PlayerStrip className={styles.players} />
        <MapPane className={styles.map} />
        <div className={styles.desk} />
        <TerritoryCard className={styles.territory} />
        <section
          ref={prompt}
          tabIndex={-1}
          className={styles.orders}
          aria-label={words.t('orders')}
        >
          <Controls />
        </section>
        <PhaseBar className={styles.phases} />
        <Toolbar className={styles.tools} />
        {panel && <Panels panel={panel} />}
      </div>
    </TableContext>
  );
}
