import { type PointerEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { momentText } from '../chat/Moment';
import type { Point } from './api';
import { Change } from './Change';
import styles from './RatingGraph.module.css';

const STEPS = [25, 50, 100, 200, 500, 1000];
const MOST_GAPS = 4;

/** Round figures that enclose the ratings, the lowest first. */
function ticksAround(ratings: number[]): number[] {
  const [low, high] = [Math.min(...ratings) - 10, Math.max(...ratings) + 10];
  const step = STEPS.find((step) => (high - low) / step <= MOST_GAPS) ?? 2000;
  const [first, last] = [Math.floor(low / step), Math.ceil(high / step)];
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}

/** A rating after each game, in a band as wide as its deviation. Pointer and arrow keys read it off. */
export function RatingGraph({ points }: { points: readonly Point[] }) {
  const { t } = useTranslation('ratings');
  const [picked, setPicked] = useState<number | null>(null);
  const [first] = points;
  const at = Math.min(picked ?? points.length, points.length);
  const point = points[at - 1];
  if (!first || !point) return null;

  const line = [{ ...first, rating: first.rating - first.change }, ...points];
  const ticks = ticksAround(line.map(({ rating }) => rating));
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
  const x = (index: number) => (100 * index) / points.length;
  const y = (rating: number) => (100 * (high - rating)) / (high - low);
  const trace = (doubt: number) =>
    line.map(({ rating, deviation }, index) => `${x(index)},${y(rating + doubt * deviation)}`);
  const follow = ({ clientX, currentTarget }: PointerEvent) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    setPicked(Math.max(1, Math.round(((clientX - left) / width) * points.length)));
  };

  return (
    <figure className={styles.graph}>
      <figcaption>
        <strong>{point.rating}</strong> <Change by={point.change} />
        <span>
          {t('deviation', { deviation: point.deviation })} · {momentText(point.at)}
        </span>
      </figcaption>
      <div className={styles.plot} onPointerMove={follow} onPointerLeave={() => setPicked(null)}>
        {ticks.map((tick) => (
          <span key={tick} aria-hidden className={styles.tick} style={{ top: `${y(tick)}%` }}>
            {tick}
          </span>
        ))}
        <svg aria-hidden viewBox="0 0 100 100" preserveAspectRatio="none">
          <polygon points={[...trace(1), ...trace(-1).reverse()].join(' ')} />
          {ticks.map((tick) => (
            <line key={tick} x2={100} y1={y(tick)} y2={y(tick)} />
          ))}
          <polyline points={trace(0).join(' ')} />
        </svg>
        <i className={styles.dot} style={{ left: `${x(at)}%`, top: `${y(point.rating)}%` }} />
        <input
          type="range"
          className="visually-hidden"
          aria-label={t('history')}
          aria-valuetext={t('point', { ...point, time: momentText(point.at) })}
          min={1}
          max={points.length}
          value={at}
          onChange={(event) => setPicked(event.target.valueAsNumber)}
        />
      </div>
      <p className={styles.span}>
        <span>{momentText(first.at)}</span>
        <span>{t('games', { count: points.length })}</span>
      </p>
    </figure>
  );
}
