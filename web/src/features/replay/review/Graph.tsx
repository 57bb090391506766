import type { MouseEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { MoveVerdict } from '../../../api/replays';
import type { Player } from '../../../games/types';
import { type Mistake, percent } from './mistakes';
import styles from './Review.module.css';

const [WIDTH, HEIGHT] = [312, 136];
const PLOT = { left: 32, right: WIDTH - 6, top: 8, bottom: HEIGHT - 8 };

interface GraphProps {
  verdicts: readonly MoveVerdict[];
  players: readonly Player[];
  /** The seat whose line stands out. */
  seat: number;
  mistakes: readonly Mistake[];
  step: number;
  last: number;
  onJump(step: number): void;
}

/** Each seat's winning chances after each of its moves, as that seat could judge them. */
export function Graph({ verdicts, players, seat, mistakes, step, last, onJump }: GraphProps) {
  const { t } = useTranslation('replay');
  const x = (step: number) => PLOT.left + ((PLOT.right - PLOT.left) * step) / Math.max(1, last);
  const y = (chance: number) => PLOT.bottom - (PLOT.bottom - PLOT.top) * chance;
  const of = (seat: number) => verdicts.filter((verdict) => verdict.seat === seat);
  // A line begins with what the position was worth before the seat's first move.
  const line = (seat: number) => {
    const moves = of(seat);
    const start = moves
      .slice(0, 1)
      .map(({ chance, better }) => ({ step: 0, chance: better?.chance ?? chance }));
    return [...start, ...moves]
      .map(({ step, chance }) => `${x(step).toFixed(1)},${y(chance).toFixed(1)}`)
      .join(' ');
  };
  const own = of(seat);
  const chances = own.map(({ chance }) => chance);
  const now = own.findLast((verdict) => verdict.step <= step);
  const jump = ({ clientX, currentTarget }: MouseEvent) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const across = (((clientX - left) * WIDTH) / width - PLOT.left) / (PLOT.right - PLOT.left);
    onJump(Math.round(across * last));
  };
  const name = players[seat]?.name;
  const [low, high] = [percent(Math.min(1, ...chances)), percent(Math.max(0, ...chances))];
  const ground = (verdict?: MoveVerdict) => `${x(verdict?.step ?? 0)},${PLOT.bottom}`;

  return (
    <figure className={styles.graph}>
      <svg
        role="img"
        aria-label={own.length > 0 ? t('review.graph', { name, low, high }) : t('review.chances')}
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        onClick={jump}
      >
        {[0, 0.5, 1].map((chance) => (
          <g key={chance}>
            <path className={styles.rule} d={`M${PLOT.left} ${y(chance)}H${PLOT.right}`} />
            <text x={PLOT.left - 5} y={y(chance) + 3.5}>
              {percent(chance)}
            </text>
          </g>
        ))}
        <polygon
          className={styles.area}
          points={`${ground()} ${line(seat)} ${ground(own.at(-1))}`}
        />
        {players.map(
          (_, other) =>
            other !== seat && (
              <polyline key={other} className={styles.other} points={line(other)} />
            ),
        )}
        <polyline className={styles.own} points={line(seat)} />
        {mistakes.map(({ step, chance, better }) => (
          <g key={step} className={styles.slip}>
            <path d={`M${x(step)} ${y(better.chance)}V${y(chance)}`} />
            <circle cx={x(step)} cy={y(chance)} r={3.5} />
          </g>
        ))}
        <path className={styles.cursor} d={`M${x(step)} 2V${HEIGHT - 2}`} />
      </svg>
      <figcaption>
        <span className={styles.ownKey}>
          <bdi>{name}</bdi> {now && <b>{percent(now.chance)}</b>}
        </span>
        <span className={styles.otherKey}>{t('review.others')}</span>
      </figcaption>
    </figure>
  );
}
