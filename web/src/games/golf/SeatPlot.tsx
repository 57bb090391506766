import clsx from 'clsx';
import { Crown, Flag } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Icon, Nameplate } from '../../ui';
import { Deck } from '../cards/Deck';
import { cardName } from '../cards/names';
import type { Player } from '../types';
import { cardPose, COLUMNS, columnsBox, LARGE_CARD, type Layout, type Plot } from './layout';
import { figure, isLeading, type Scene } from './scene';
import styles from './SeatPlot.module.css';
import { Spot } from './Spot';
import { origin, TableCard } from './TableCard';
import type { GridView, View } from './types.gen';
import type { Turn } from './useTurn';

const DEAL_MS = 700;
/** At the end of a hole the last move is seen first, and then the face-down cards turn one by one. */
const REVEAL_MS = { first: 450, each: 70 };

interface SeatPlotProps {
  layout: Layout;
  scene: Scene;
  view: View;
  player: Player;
  owner: number;
  /** Given for the viewer's own grid. */
  turn: Turn | null;
}

/** One player: name and standing, six cards, and what they score. */
export function SeatPlot({ layout, scene, view, player, owner, turn }: SeatPlotProps) {
  const { t } = useTranslation('golf');
  const [plot, grid, standing] = [layout.plots[owner], scene.grids[owner], view.seats[owner]];
  if (!plot || !grid || !standing) return null;
  const { result, placed } = scene;
  const active = standing.to_move && !result;
  const out = scene.out === owner;
  const score = figure(result?.scores[owner] ?? grid.tally.score);
  const scoreLabel = t(result ? 'holeScore' : 'showing', { score });
  const large = plot.card >= LARGE_CARD;
  const latest = placed?.seat === owner ? placed : null;

  /** How a card comes to its place, if it is new there. */
  function entrance(position: number) {
    if (latest?.position === position) {
      return latest.from ? { from: { pose: origin(layout, latest.from) } } : { turnsAfter: 0 };
    }
    if (result) return { turnsAfter: REVEAL_MS.first + position * REVEAL_MS.each };
    if (view.phase.type !== 'opening') return {};
    const delay = ((position + owner / view.seats.length) / (2 * COLUMNS)) * DEAL_MS;
    return { from: { pose: layout.stock, delay, unseen: true } };
  }

  return (
    <div
      role="group"
      aria-label={turn ? t('yourCards') : t('cardsOf', { name: player.name })}
      className={clsx(
        large && styles.large,
        plot.foot === 0 && styles.small,
        !large && !turn && styles.rival,
      )}
    >
      <div
        className={clsx(styles.plot, active && styles.active)}
        style={{ ...plot.box, padding: plot.padding }}
      >
        <Nameplate
          player={player}
          you={turn !== null}
          active={active}
          size={large ? 'medium' : 'small'}
          className={clsx(styles.plate, !active && styles.resting)}
          detail={
            <>
              {isLeading(view, owner) && <Icon of={Crown} size="1em" label={t('leading')} />}
              {t('totalOf', { total: figure(standing.total) })}
            </>
          }
        />
        <span
          key={score}
          className={styles.ball}
          role="img"
          aria-label={scoreLabel}
          title={scoreLabel}
        >
          {score}
        </span>
      </div>
      <Deck back={player.looks?.back}>
        {grid.cards.map((card, position) => (
          <TableCard
            key={`${scene.hole} ${position} ${card}`}
            card={card}
            pose={cardPose(plot, position)}
            raised={latest?.position === position}
            tipped={turn?.ahead.includes(`flip ${position}`)}
            {...entrance(position)}
          />
        ))}
      </Deck>
      {grid.cards.map((card, position) => (
        <Spot
          key={position}
          pose={cardPose(plot, position)}
          label={t('cardAt', { place: t(`positions.${position}`), card: cardName(t, card) })}
          target={position}
          turn={turn}
          latest={latest?.position === position && view.phase.type !== 'opening'}
        />
      ))}
      <Matches plot={plot} grid={grid} />
      {out && (
        <span
          className={styles.out}
          style={{ left: plot.box.left + plot.box.width / 2, top: plot.box.top + plot.box.height }}
        >
          <Icon of={Flag} size="1em" />
          {result?.penalty ? t('penalty', { penalty: result.penalty }) : t('out')}
        </span>
      )}
    </div>
  );
}

/** A column's score, with a question mark for what lies face down. */
function columnSum(score: number, top?: string | null, bottom?: string | null): string {
  if (top && bottom) return figure(score);
  return top || bottom ? `${figure(score)} + ?` : '?';
}

/** A frame around each pair and block, and the score under each column where there is room. */
function Matches({ plot, grid: { cards, tally } }: { plot: Plot; grid: GridView }) {
  const { t } = useTranslation('golf');
  const blockStart = tally.columns.findIndex(({ block }) => block);
  const blockWidth = tally.columns.filter(({ block }) => block).length;
  return (
    <>
      {tally.columns.map(({ score, pair, block }, column) => (
        <div
          key={column}
          className={clsx(styles.column, pair && !block && styles.match)}
          style={columnsBox(plot, column, 1)}
        >
          {pair && !block && <b>{t('pair')}</b>}
          <span className={plot.foot > 0 ? styles.sum : 'visually-hidden'}>
            <span className="visually-hidden">{t('column', { column: column + 1 })}</span>
            {columnSum(score, cards[column], cards[column + COLUMNS])}
          </span>
        </div>
      ))}
      {blockWidth > 0 && (
        <div
          className={clsx(styles.column, styles.match, styles.block)}
          style={columnsBox(plot, blockStart, blockWidth)}
        >
          <b>
            {t('block')} {tally.bonus > 0 && figure(-tally.bonus)}
          </b>
        </div>
      )}
    </>
  );
}
