import clsx from 'clsx';
import { Flag, Layers, Users } from 'lucide-react';
import { AbsenceMark, absenceOf, Avatar, Icon, Rating, SeatClock } from '../../../ui';
import { Emblem } from '../atlas/Emblem';
import { armsOf } from '../atlas/heraldry';
import styles from './PlayerStrip.module.css';
import { useTable } from './table';

/** Every player with their share of the world. The one to move is on brass. */
export function PlayerStrip({ className }: { className?: string }) {
  const { view, seat: mine, players, words, open } = useTable();
  const { t } = words;
  return (
    <div className={clsx(styles.strip, className)} data-crowd={Math.ceil(players.length / 3)}>
      <ul aria-label={t('players.title')}>
        {view.players.map(({ territories, units, cards, out }, seat) => {
          const moving = seat === view.mover && view.phase !== 'over';
          const name = words.player(seat);
          const player = players[seat];
          const away = player && absenceOf(player);
          const label = [
            seat === mine ? t('players.you', { name }) : name,
            out === null ? t('amounts.territories', { count: territories }) : t('players.out'),
            ...(moving ? [t('players.toMove')] : []),
            ...(away ? [t('players.away')] : []),
          ].join(t('comma'));
          return (
            <li key={seat} data-moving={moving || undefined} data-mine={seat === mine || undefined}>
              <button
                type="button"
                aria-label={label}
                title={label}
                data-out={out !== null || undefined}
                onClick={() => open({ type: 'empire', seat })}
              >
                <Emblem
                  seat={seat}
                  skin={player?.looks?.units}
                  className={styles.emblem}
                  size="1.6em"
                />
                <span className={styles.text}>
                  <bdi className={styles.name}>
                    {player && (player.avatar ?? player.looks?.icon ?? player.looks?.frame) && (
                      <Avatar player={player} size={16} className={styles.avatar} />
                    )}
                    {player && <AbsenceMark player={player} />}
                    {seat === mine ? t('you') : name}
                  </bdi>
                  <span className={styles.counts}>
                    <Icon of={Flag} size="0.95em" />
                    <b>{territories}</b>
                    <span>
                      <Icon of={Users} size="0.95em" />
                      {units ?? '?'}
                      <Icon of={Layers} size="0.95em" />
                      {cards}
                    </span>
                    <Rating of={player?.rated} className={styles.rating} />
                  </span>
                </span>
              </button>
              {player && (moving || players.length <= 4) && (
                <SeatClock player={player} className={styles.clock} />
              )}
            </li>
          );
        })}
      </ul>
      <div aria-hidden className={styles.shares}>
        {view.players.map(({ territories }, seat) => (
          <i
            key={seat}
            style={{
              width: `${(100 * territories) / view.territories.length}%`,
              background: armsOf(seat).ink,
            }}
          />
        ))}
      </div>
    </div>
  );
}
