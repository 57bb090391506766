import { useTranslation } from 'react-i18next';
import { cardName } from '../cards/names';
import type { Pose } from '../cards/table/layout';
import styles from './Green.module.css';
import { boxOf, type Layout } from './layout';
import type { Scene } from './scene';
import { Spot } from './Spot';
import { origin, TableCard } from './TableCard';
import type { View } from './types.gen';
import type { Turn } from './useTurn';

/** How many cards of a pile are drawn, and how each discard lies, in degrees. */
const PILE_DEPTH = 3;
const TILTS = [-2, 3, -4, 1.5];

interface GreenProps {
  layout: Layout;
  scene: Scene;
  view: View;
  turn: Turn;
  seated: boolean;
}

/** The putting green, with the stock, the discard pile, the drawn card and the hole's flag. */
export function Green({ layout, scene, view, turn, seated }: GreenProps) {
  const { t } = useTranslation('golf');
  const { stock, discard, flag } = layout;
  const { discards, discarded, drawn } = scene;
  const top = discards.at(-1);
  const controls = seated ? turn : null;
  const hole = t('holeOf', { hole: scene.hole, holes: view.holes });

  return (
    <div
      role="group"
      aria-label={hole}
      className={styles.green}
      style={{ fontSize: Math.max(11, stock.width / 6.6) }}
    >
      <svg
        className={styles.turf}
        style={layout.green}
        viewBox="0 0 100 160"
        preserveAspectRatio="none"
        aria-hidden
      >
        <path
          className={styles.putting}
          d="M46 1C72-2 97 4 99 30c2 20-3 34-1 56s3 50-14 63S24 163 10 150-1 108 2 84-3 40 2 22 24 3 46 1Z"
        />
      </svg>
      <div hidden={scene.result !== null}>
        <Place pose={stock} name={t('stockOf', { count: scene.stock })} />
        <Place pose={discard} name={t('discard')} />
        <Place pose={layout.drawn} name={t('drawn')} />
        <div className={styles.flag} style={boxOf(flag)}>
          <svg viewBox="0 0 100 140" aria-hidden>
            <ellipse cx="26" cy="126" rx="17" ry="7" fill="#14301a" />
            <path d="M26 127V6" stroke="#fffbf2" strokeWidth="4" strokeLinecap="round" />
            <path d="M28 6q34 4 72 28q-38 20-72 28Z" fill="var(--flag)" />
            <text x="52" y="45" textAnchor="middle">
              {scene.hole}
            </text>
            <ellipse cx="69" cy="124" rx="9" ry="3.5" fill="rgb(0 0 0 / 0.25)" />
            <circle cx="66" cy="117" r="8" fill="#fff" />
          </svg>
          <span>{t('holeShort', { hole: scene.hole, holes: view.holes })}</span>
        </div>
        <Spot
          pose={stock}
          label={t('stockLabel', { count: scene.stock })}
          target="stock"
          turn={controls}
        />
        <Spot
          pose={discard}
          label={top === undefined ? t('noDiscard') : t('discardLabel', { card: cardName(t, top) })}
          target="discard"
          turn={controls}
        />
        {drawn && (
          <p className="visually-hidden">{t('drawnLabel', { card: cardName(t, drawn.card) })}</p>
        )}
      </div>
      {!scene.result && (
        <div key={scene.hole}>
          {Array.from({ length: Math.min(PILE_DEPTH, scene.stock) }, (_, index) => {
            const lower = (PILE_DEPTH - 1 - index) * 1.5;
            const pose = { ...stock, x: stock.x + lower, y: stock.y + lower };
            // A stock that appears in the middle of a hole is made of the discards.
            const from = view.turns > 0 ? { pose: discard, delay: index * 90 } : undefined;
            return <TableCard key={index} card={null} pose={pose} from={from} />;
          })}
          {discards
            .map((card, index) => {
              const journey = index === discards.length - 1 ? discarded : null;
              // A card that left a grid face down is the same card once the server has told its face.
              const blind = card === null || journey?.turns;
              return (
                <TableCard
                  key={`${index} ${blind ? JSON.stringify(journey?.from) : card}`}
                  card={card}
                  pose={{ ...discard, angle: TILTS[index % TILTS.length] ?? 0 }}
                  from={journey ? { pose: origin(layout, journey.from) } : undefined}
                  turnsAfter={journey?.turns ? 0 : undefined}
                  raised={journey !== null}
                />
              );
            })
            .slice(-PILE_DEPTH)}
          {drawn && (
            <TableCard
              key={`drawn ${drawn.from}`}
              card={drawn.card}
              pose={{ ...layout.drawn, angle: -4, width: stock.width * 1.1 }}
              from={{ pose: layout[drawn.from] }}
              turnsAfter={drawn.from === 'stock' ? 60 : undefined}
              raised
            />
          )}
        </div>
      )}
    </div>
  );
}

/** The outline of a card on the grass, and its name. */
function Place({ pose, name }: { pose: Pose; name: string }) {
  return (
    <div className={styles.place} style={boxOf(pose)} aria-hidden>
      <span>{name}</span>
    </div>
  );
}
