import clsx from 'clsx';
import { ArrowUpDown, History } from 'lucide-react';
import { type CSSProperties, type KeyboardEvent, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton, isComposing } from '../../ui';
import { useOwnLooks } from '../ownLooks';
import { FRAME } from './art/Glass';
import { PieceIcon, PieceSets } from './art/PieceArt';
import { PIECE_SETS, roomStyle } from './art/sets';
import styles from './Board.module.css';
import { Console } from './Console';
import { arranged } from './draft';
import { CELL } from './geometry';
import { Grid } from './Grid';
import { Scene } from './Scene';
import { SideBar } from './SideBar';
import { type SnellProps, useComposer } from './useComposer';
import { useDrag } from './useDrag';
import { isShared } from './words';

export function Board(props: SnellProps) {
  return (
    <PieceSets value={props.players.map(({ looks }) => PIECE_SETS[looks?.pieces ?? ''])}>
      <Table {...props} />
    </PieceSets>
  );
}

function Table(props: SnellProps) {
  const room = roomStyle(useOwnLooks().board);
  const { view, events, seat, players } = props;
  const { t } = useTranslation('snell');
  const composer = useComposer(props);
  const { carried, handlers } = useDrag(composer);
  const [turnedRound, setTurnedRound] = useState(false);
  const [replay, setReplay] = useState({ plies: -1, count: 0 });
  const board = useRef<HTMLDivElement>(null);

  // On a shared device the seat changes at every turn, and the board must not spin with it.
  const flipped = turnedRound !== (seat === 1 && !isShared(players));
  const layout = { files: view.files, ranks: view.ranks, flipped };
  const near = flipped ? 1 : 0;
  const { draft, figures } = composer;
  const mover = view.turn ?? 0;
  const shown = draft && !carried ? arranged(figures, draft, mover) : figures;
  const replays = replay.plies === view.plies ? replay.count : 0;
  const inHand =
    carried &&
    (figures.find(({ square }) => square === carried.source) ?? {
      seat: mover,
      kind: 'triangle' as const,
      quarters: draft?.type === 'place' ? draft.quarters : 0,
    });

  /** The console's buttons go with the draft, so focus returns to the board. */
  function finish(act: () => void) {
    act();
    board.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }
  const fire = () => finish(composer.fire);
  const cancel = () => finish(() => composer.hold(null));

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey || isComposing(event.nativeEvent)) return;
    const key = event.key.toLowerCase();
    if (key === 'r') composer.rotate(event.shiftKey ? 'ccw' : 'cw');
    else if (key === 'f' && composer.canFire) fire();
    else if (key === 'escape' && composer.held) cancel();
  }

  const proportions = {
    '--width': view.files * CELL + 2 * FRAME,
    '--height': view.ranks * CELL + 2 * FRAME,
    '--frame': FRAME,
  } as CSSProperties;

  return (
    <div
      className={styles.table}
      style={{ ...proportions, ...room }}
      onKeyDown={onKeyDown}
      {...handlers}
    >
      <SideBar {...props} className={styles.far} side={1 - near} composer={composer} />
      <div ref={board} className={clsx(styles.board, composer.active && styles.live)}>
        <Scene
          {...{ view, layout, composer, replays }}
          figures={shown}
          lifted={carried?.source ?? null}
          fresh={events.some(({ type }) => type === 'moved')}
        />
        <Grid {...{ view, layout, composer }} figures={shown} dragging={carried !== null} />
      </div>
      <SideBar {...props} className={styles.near} side={near} composer={composer} />
      <Console
        {...props}
        {...{ composer, flipped }}
        className={styles.console}
        onFire={fire}
        onCancel={cancel}
      >
        <IconButton
          variant="glass"
          icon={ArrowUpDown}
          label={t('flip')}
          onClick={() => setTurnedRound(!turnedRound)}
        />
        <IconButton
          variant="glass"
          icon={History}
          label={t('replay')}
          disabled={!view.last}
          onClick={() => setReplay({ plies: view.plies, count: replays + 1 })}
        />
      </Console>
      {inHand && (
        <div className={styles.carried} style={{ left: carried.x, top: carried.y }}>
          <PieceIcon figure={inHand} flipped={flipped} size="100%" />
        </div>
      )}
    </div>
  );
}
