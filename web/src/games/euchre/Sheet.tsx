import { useTranslation } from 'react-i18next';
import { Avatar } from '../../ui';
import { suitName } from '../cards/names';
import { InlineSuit } from '../cards/PlayingCard';
import { ScoreSheet } from '../cards/table/ScoreSheet';
import { goalOf } from '../cards/table/words';
import type { SheetProps } from '../types';
import { teamOf, TEAMS } from './hand';
import type { View } from './types.gen';

export function Sheet({ view, players, seat, teamNames }: SheetProps<View>) {
  const { t } = useTranslation('euchre');
  return (
    <ScoreSheet
      caption={goalOf(t, view)}
      columns={TEAMS.map((team) => ({
        name: teamNames[team] ?? '',
        sign: players.map(
          (player, index) =>
            teamOf(index) === team && <Avatar key={index} player={player} size={24} />,
        ),
        total: view.totals[team],
        leading: view.totals[team] > Math.min(...view.totals),
        mine: seat !== null && teamOf(seat) === team,
      }))}
      rows={view.sheet.map(({ call, verdict, points }) => ({
        note: (
          <>
            {call && (
              <span role="img" aria-label={suitName(t, call.trump)}>
                <InlineSuit suit={call.trump} />
              </span>
            )}{' '}
            {t(`briefly.${verdict}`)}
          </>
        ),
        cells: points.map((scored) => scored || '–'),
      }))}
    />
  );
}
