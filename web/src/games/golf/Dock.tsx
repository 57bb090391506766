import clsx from 'clsx';
import type { TFunction } from 'i18next';
import { ArrowRight, Check, Undo2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Button, IconButton } from '../../ui';
import { listOf } from '../cards/names';
import { about } from '../cards/table/words';
import type { BoardProps } from '../types';
import styles from './Dock.module.css';
import type { Box } from './layout';
import { endOfHole, headline, victory } from './narration';
import type { Scene } from './scene';
import type { Choice, Event, View } from './types.gen';
import type { Turn } from './useTurn';

interface DockProps {
  box: Box;
  board: BoardProps<View, Event, Choice>;
  scene: Scene;
  turn: Turn;
  /** Given once the viewer may leave a finished hole. */
  onNextHole?: () => void;
  onPressed(): void;
}

/** What the table waits for, what has just happened, and the buttons that answer. */
export function Dock({ box, board, scene, turn, onNextHole, onPressed }: DockProps) {
  const { t } = useTranslation('golf');
  const { view, events, players, seat } = board;
  const speaker = { t, players, seat, view };
  const { selected } = turn;
  const lastTurns = scene.out !== null && !scene.result;
  const mine = !board.still && seat !== null && view.seats[seat]?.to_move === true && !scene.result;
  const pressing = (action: () => void) => () => {
    onPressed();
    action();
  };

  let note = headline(events, speaker);
  if (scene.result) note = endOfHole(scene.result, speaker);
  else if (scene.out !== null) note = about(speaker, scene.out, 'lastTurns');
  else if (mine && view.phase.type === 'opening') note = about(speaker, view.starter, 'starts');

  return (
    <div
      className={clsx(styles.dock, mine && styles.mine, lastTurns && styles.warning)}
      style={box}
      data-testid="dock"
    >
      <div>
        <p className={styles.prompt}>{prompt(t, board, scene, turn)}</p>
        {note && <p className={styles.note}>{note}</p>}
      </div>
      {selected !== null ? (
        <>
          <IconButton
            variant="glass"
            icon={Undo2}
            label={t('cancel')}
            onClick={pressing(turn.cancel)}
          />
          <Button variant="brass" icon={Check} onClick={pressing(() => turn.press(selected))}>
            {t('confirm')}
          </Button>
        </>
      ) : turn.lifted ? (
        <Button variant="glass" onClick={pressing(turn.cancel)}>
          {t('putBack')}
        </Button>
      ) : (
        turn.offerAt('discard')?.move === 'toss' && (
          <Button variant="brass" onClick={pressing(() => turn.press('discard'))}>
            {t('toss')}
          </Button>
        )
      )}
      {onNextHole && (
        <Button variant="brass" icon={ArrowRight} onClick={pressing(onNextHole)}>
          {t('nextHole')}
        </Button>
      )}
    </div>
  );
}

function prompt(
  t: TFunction,
  { view, players, seat, still }: DockProps['board'],
  scene: Scene,
  turn: Turn,
): string {
  const { phase } = view;
  if (view.winners.length > 0) return victory(view.winners, { t, players, seat, view });
  if (scene.result) return t('result', { hole: scene.hole });
  if (phase.type === 'reshuffling') return t('prompt.reshuffling');

  const own = seat === null ? undefined : view.seats[seat];
  if (still || !own?.to_move) {
    const names = players.filter((_, owner) => view.seats[owner]?.to_move).map(({ name }) => name);
    if (phase.type !== 'opening') return t('prompt.theirs', { name: names[0] });
    return names.length > 2
      ? t('prompt.manyOpening')
      : t('prompt.opening', { names: listOf(names) });
  }

  const chosen = turn.selected === null ? undefined : turn.offerAt(turn.selected);
  if (chosen) return t(`ask.${chosen.goes_out ? 'out' : chosen.move.split(' ')[0]}`);
  if (turn.ahead.some((move) => move.startsWith('flip'))) return t('prompt.turning');
  if (phase.type === 'opening')
    return t(own.grid.cards.some(Boolean) ? 'prompt.second' : 'prompt.first');
  if (phase.type === 'flipping') return t('prompt.flip');
  if (scene.drawn) return t(scene.drawn.from === 'stock' ? 'prompt.place' : 'prompt.swap');
  if (turn.ahead.length > 0) return t('prompt.sent');
  if (scene.out !== null) return t('prompt.lastDraw');
  return t(scene.discards.length > 0 ? 'prompt.draw' : 'prompt.drawStock');
}
