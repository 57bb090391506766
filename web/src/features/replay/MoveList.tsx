import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { Description } from '../../games/types';
import { Button } from '../../ui';
import type { Cast } from './cast';
import type { Film } from './film';
import styles from './Replay.module.css';
import { Said } from './Stage';

/** A long game has thousands of steps, so only the pages around the current one are drawn. */
const PAGE = 40;

/** Puts a step into words, as the film's viewer saw it. */
export function useTelling(cast: Cast, { stills, seat }: Film): (step: number) => Description[] {
  const { t } = useTranslation('replay');
  return (step) => {
    const { told = [], view, hidden } = stills[step] ?? {};
    const lines = cast.events(told, view, seat);
    if (!hidden) return lines;
    const { text, art } = cast.move(hidden.move, hidden.view, hidden.seat);
    return [{ text: t('byName', { name: cast.players[hidden.seat]?.name, text }), art }, ...lines];
  };
}

interface MoveListProps {
  cast: Cast;
  film: Film;
  step: number;
  onJump(step: number): void;
}

export function MoveList({ cast, film, step, onJump }: MoveListProps) {
  const { t } = useTranslation('replay');
  const tell = useTelling(cast, film);
  const list = useRef<HTMLDivElement>(null);
  const page = Math.floor(film.stops.findLastIndex((stop) => stop <= step) / PAGE);
  const [from, to] = [Math.max(0, page - 1) * PAGE, (page + 2) * PAGE];
  const [earlier, later] = [film.stops[from - 1], film.stops[to]];
  const rows = film.stops
    .slice(from, to)
    .map((stop) => ({ stop, lines: tell(stop) }))
    .filter(({ stop, lines }) => stop === 0 || lines.length > 0);
  const current = rows.findLast(({ stop }) => stop <= step)?.stop;

  useEffect(() => {
    list.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [current, film]);

  const leap = (stop: number | undefined, label: string) =>
    stop !== undefined && (
      <Button size="small" variant="quiet" onClick={() => onJump(stop)}>
        {label}
      </Button>
    );
  return (
    <div ref={list} className={styles.moves}>
      {leap(earlier, t('earlier'))}
      <ol aria-label={t('tabs.moves')}>
        {rows.map(({ stop, lines }) => (
          <li key={stop}>
            <button
              type="button"
              aria-current={stop === current ? 'step' : undefined}
              // The arrow keys go through the moves, so Tab stops at one of them only.
              tabIndex={stop === current ? 0 : -1}
              onClick={() => onJump(stop)}
            >
              <small>{stop}</small>
              <span>
                {lines.length === 0 && <Said text={t('opening')} />}
                {lines.map((line, index) => (
                  <Said key={index} {...line} />
                ))}
              </span>
            </button>
          </li>
        ))}
      </ol>
      {leap(later, t('later'))}
    </div>
  );
}
