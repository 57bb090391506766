/** Events as sentences, with small pictures. */
import type { DescribeContext, Description } from '../types';
import styles from './Paper.module.css';
import { Card, CardBack, Noble, Stones } from './Pieces';
import type { Event, Face, Tokens, View } from './types.gen';
import { total } from './gems';
import { cardName, tokenWords } from './words';

export function stones(tokens: Tokens) {
  return (
    <span className={styles.stones}>
      <Stones tokens={tokens} />
    </span>
  );
}

export function smallCard(card: Face | null, tier: number) {
  return (
    <span className={styles.smallCard}>
      {card ? <Card face={card} /> : <CardBack tier={tier} />}
    </span>
  );
}

export function describe(
  event: Event,
  { t, players, seat }: DescribeContext<View>,
): Description | null {
  const say = (key: string, who: number, details?: object) =>
    t(`log.${key}`, { name: who === seat ? t('log.you') : players[who]?.name, ...details });

  switch (event.type) {
    case 'dealt':
      return { text: say('first', event.first) };
    case 'took':
    case 'returned':
      return {
        text: say(event.type, event.seat, { tokens: tokenWords(t, event.tokens) }),
        art: stones(event.tokens),
      };
    case 'reserved': {
      const { card, tier, slot, gold } = event;
      const name = card ? cardName(t, card) : t('card.hidden', { tier });
      const key = card && slot === null ? 'drew' : 'reserved';
      return {
        text: say(gold ? `${key}Gold` : key, event.seat, { card: name }),
        art: smallCard(card, tier),
      };
    }
    case 'bought': {
      const details = { card: cardName(t, event.card), tokens: tokenWords(t, event.paid) };
      return {
        text: say(total(event.paid) > 0 ? 'bought' : 'boughtFree', event.seat, details),
        art: smallCard(event.card, event.card.tier),
      };
    }
    case 'revealed':
      return null;
    case 'passed':
      return { text: say('passed', event.seat) };
    case 'visited':
      return {
        text: say('visited', event.seat, {
          noble: t(`nobles.${event.noble.id}`),
          points: event.noble.points,
        }),
        art: (
          <span className={styles.smallNoble}>
            <Noble noble={event.noble} />
          </span>
        ),
      };
    case 'final_round':
      return { text: say('finalRound', event.seat) };
    case 'game_over': {
      const names = event.winners.map((winner) => players[winner]?.name).join(t('separator'));
      const won = t('log.won', { names, count: event.winners.length });
      return { text: event.stalemate ? `${t('log.stalemate')} ${won}` : won };
    }
  }
}
