import { SuitSign } from '../cards/PlayingCard';
import { Felt, Medallion } from '../cards/table/Felt';
import { LastTrick } from '../cards/table/LastTrick';
import type { BoardProps } from '../types';
import styles from './Board.module.css';
import { LARGEST_HAND } from './hand';
import { Kitty } from './Kitty';
import { Play } from './Play';
import { Result } from './Result';
import { Scoreboard } from './Scoreboard';
import { Seats } from './Seats';
import type { Choice, Event, View } from './types.gen';

export type Props = BoardProps<View, Event, Choice>;

export function Board(props: Props) {
  const { view, seat, players } = props;
  return (
    <Felt seat={seat} handSize={LARGEST_HAND} className={styles.tavern}>
      <Medallion>{view.call && <SuitSign suit={view.call.trump} />}</Medallion>
      <Scoreboard {...props} />
      <LastTrick trick={view.last_trick} players={players} />
      <Seats {...props} />
      <Kitty key={view.hand} {...props} />
      <Play {...props} />
      <Result {...props} />
    </Felt>
  );
}
