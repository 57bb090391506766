import { Heart, HeartCrack, Moon } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../../ui';
import { SuitSign } from '../cards/PlayingCard';
import { Facts, Felt, Medallion } from '../cards/table/Felt';
import { HandResult } from '../cards/table/HandResult';
import { LastTrick } from '../cards/table/LastTrick';
import { Chip } from '../cards/table/SeatPlace';
import { about, findEvent, handNumber } from '../cards/table/words';
import type { BoardProps } from '../types';
import styles from './Board.module.css';
import { HAND_SIZE } from './hand';
import { Passes } from './Passes';
import { Play } from './Play';
import { Seats } from './Seats';
import type { Choice, Event, View } from './types.gen';

export type Props = BoardProps<View, Event, Choice>;

export function Board(props: Props) {
  const { view, seat, players } = props;
  return (
    <Felt seat={seat} handSize={HAND_SIZE} className={styles.claret}>
      {view.phase !== 'passing' && (
        <Medallion>
          <SuitSign suit="H" />
        </Medallion>
      )}
      <HandFacts view={view} />
      <LastTrick trick={view.last_trick} players={players} />
      <Seats {...props} />
      <Passes {...props} />
      <Play {...props} />
      <Result {...props} />
    </Felt>
  );
}

function HandFacts({ view }: { view: View }) {
  const { t } = useTranslation('hearts');
  const broken = view.hearts_broken;
  return (
    <Facts>
      <strong className={styles.hand}>{handNumber(t, view)}</strong>
      {(view.phase === 'passing' || view.direction === 'none') && (
        <span>{t(`direction.${view.direction}`)}</span>
      )}
      {view.phase === 'playing' && (
        <Chip key={String(broken)} tone={broken ? 'brass' : 'dark'}>
          <Icon of={broken ? HeartCrack : Heart} size="1.1em" />
          {t(broken ? 'broken' : 'unbroken')}
        </Chip>
      )}
    </Facts>
  );
}

function Result({ view, events, seat, players }: Props) {
  const { t } = useTranslation('hearts');
  const score = view.sheet.at(-1);
  if (!score || view.phase === 'passing' || view.phase === 'playing') return null;
  const { moon } = score;
  return (
    <HandResult
      emblem={moon === null ? <SuitSign suit="H" /> : <Icon of={Moon} size="1em" />}
      title={
        moon === null ? t('result', { hand: view.hand }) : about({ t, players, seat }, moon, 'moon')
      }
      note={moon === null ? undefined : t('moonNote')}
      headings={{ points: t('cards:thisHand'), total: t('cards:total') }}
      afterTrick={Boolean(findEvent(events, 'trick_taken'))}
      rows={view.seats
        .map(({ total }, index) => ({
          name: players[index]?.name,
          points: score.points[index] ?? 0,
          total,
          stressed: index === seat,
        }))
        .sort((a, b) => a.total - b.total)}
    />
  );
}
