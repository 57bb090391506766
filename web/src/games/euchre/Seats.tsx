import { useTranslation } from 'react-i18next';
import { SUITS } from '../cards/card';
import { SuitSign } from '../cards/PlayingCard';
import { Chip, SeatPlace, TricksChip } from '../cards/table/SeatPlace';
import { findEvent } from '../cards/table/words';
import type { Props } from './Board';
import { hasPassed, partnerOf, teamOf } from './hand';
import { TeamMark } from './TeamMark';

export function Seats({ view, events, seat, players, teamNames, pending }: Props) {
  const { t } = useTranslation('euchre');
  return view.seats.map(({ cards, tricks, out }, index) => {
    // The viewer's bid shows as soon as it is sent.
    const bid = index === seat && view.phase !== 'playing' ? pending[0] : undefined;
    const alone = view.seats[partnerOf(index)]?.out || bid === 'alone';
    const trump =
      view.call?.maker === index ? view.call.trump : SUITS.find((suit) => bid === `call ${suit}`);
    const passed = bid === 'pass' || (!view.call && hasPassed(view, index));
    return (
      <SeatPlace
        key={index}
        seat={index}
        player={players[index]}
        you={index === seat}
        active={view.turn === index && !bid}
        cards={cards}
        deal={view.hand}
        dealing={Boolean(findEvent(events, 'dealt'))}
        resting={out}
        detail={
          <>
            <TeamMark team={teamOf(index)} />
            <bdi>{seat === partnerOf(index) ? t('partner') : teamNames[teamOf(index)]}</bdi>
          </>
        }
      >
        {view.dealer === index && <Chip tone="paper">{t('dealer')}</Chip>}
        {passed && <Chip>{t('passed')}</Chip>}
        {(trump || alone) && (
          <Chip key={String(alone)} tone="brass">
            {t(alone ? 'alone' : 'maker')}
            {trump && <SuitSign suit={trump} />}
          </Chip>
        )}
        {out && <Chip>{t('out')}</Chip>}
        <TricksChip count={tricks} />
      </SeatPlace>
    );
  });
}
