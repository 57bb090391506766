import { useTranslation } from 'react-i18next';
import { cardName } from '../cards/names';
import { InlineCard } from '../cards/PlayingCard';
import { cardMove } from '../cards/study';
import type { SecretsProps, Study } from '../types';
import styles from './study.module.css';
import type { Card, View } from './types.gen';

interface Deal {
  holes: { grids: Card[][] }[];
}

/** No seat knows a face-down card, but it is always the one that was dealt there. */
function FaceDown({ all: { view, deal }, seat }: SecretsProps<View>) {
  const { t } = useTranslation('golf');
  const dealt = (deal as Deal).holes[view.hole - 1]?.grids[seat] ?? [];
  const shown = view.seats[seat]?.grid.cards ?? [];
  const hidden = dealt.map((card, position) => (shown[position] === null ? card : null));
  const words = hidden.flatMap((card, position) =>
    card ? t('moves.faceDown', { place: t(`positions.${position}`), card: cardName(t, card) }) : [],
  );
  return (
    <span role="img" aria-label={words.join('; ') || t('moves.allUp')} className={styles.grid}>
      {hidden.map((card, position) =>
        card ? <InlineCard key={position} card={card} /> : <i key={position} />,
      )}
    </span>
  );
}

export const study: Study<View> = {
  describeMove(move, { t, view, seat }) {
    const [verb, what = ''] = move.split(' ');
    const place = () => t(`positions.${what}`);
    if (verb === 'flip') return { text: t('moves.flip', { place: place() }) };
    if (view.phase.type === 'placing') {
      if (verb === 'toss') return cardMove(t, 'moves.toss', view.phase.card);
      const old = cardName(t, view.seats[seat ?? -1]?.grid.cards[Number(what)] ?? null);
      return cardMove(t, 'moves.swap', view.phase.card, { place: place(), old });
    }
    const top = view.discards.at(-1);
    return what === 'discard' && top
      ? cardMove(t, 'moves.discard', top)
      : { text: t('moves.stock') };
  },
  Secrets: FaceDown,
};
