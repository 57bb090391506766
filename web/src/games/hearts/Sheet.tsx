import { Moon } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Avatar, Icon } from '../../ui';
import { ScoreSheet } from '../cards/table/ScoreSheet';
import { goalOf } from '../cards/table/words';
import type { SheetProps } from '../types';
import { isLeading } from './hand';
import type { View } from './types.gen';

export function Sheet({ view, players, seat }: SheetProps<View>) {
  const { t } = useTranslation('hearts');
  return (
    <ScoreSheet
      caption={goalOf(t, view)}
      columns={players.map((player, index) => ({
        name: player.name,
        sign: <Avatar player={player} size={24} />,
        total: view.seats[index]?.total ?? 0,
        leading: isLeading(view, index),
        mine: index === seat,
      }))}
      rows={view.sheet.map(({ points, moon }) => ({
        cells: points.map((scored, index) => (
          <>
            {moon === index && <Icon of={Moon} size={13} label={t('shotTheMoon')} />}
            {scored}
          </>
        )),
      }))}
    />
  );
}
