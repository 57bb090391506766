import { Flag, Layers, Users } from 'lucide-react';
import { Icon } from '../../../ui';
import type { SheetProps } from '../../types';
import { useContent } from '../assets';
import { Emblem } from '../atlas/Emblem';
import type { View } from '../types.gen';
import { useWords } from '../words/Words';
import styles from './Standings.module.css';

export function Standings({ view, players, seat: mine }: SheetProps<View>) {
  const words = useWords(useContent(view.settings), players);
  const { t } = words;
  const place = (seat: number) => view.ending?.places[seat] ?? 0;
  const rows = view.players
    .map((player, seat) => ({ ...player, seat }))
    .sort(
      (a, b) =>
        place(a.seat) - place(b.seat) ||
        b.territories - a.territories ||
        (b.out ?? 0) - (a.out ?? 0),
    );
  const columns = [
    [Flag, 'standings.territories'],
    [Users, 'territory.units'],
    [Layers, 'panels.cards'],
  ] as const;
  return (
    <table className={styles.standings}>
      <thead>
        <tr>
          <th scope="col">
            {view.ending ? t(`standings.${view.ending.reason}`) : t('round', { round: view.round })}
          </th>
          {columns.map(([icon, name]) => (
            <th key={name} scope="col" title={t(name)}>
              <Icon of={icon} size={15} label={t(name)} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ seat, faction, mission, out, territories, units, cards }) => (
          <tr key={seat} data-mine={seat === mine || undefined}>
            <th scope="row">
              <div>
                <Emblem seat={seat} size={18} />
                <span>
                  <bdi>{words.player(seat)}</bdi> <small>{words.faction(faction)}</small>
                  {mission && (view.ending || out !== null) && (
                    <small className={styles.mission}>{words.mission(mission)}</small>
                  )}
                </span>
              </div>
            </th>
            {out === null ? (
              [territories, units ?? '?', cards].map((figure, column) => (
                <td key={column}>{figure}</td>
              ))
            ) : (
              <td colSpan={3}>{t('players.out')}</td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
