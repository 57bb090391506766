import { User, Users } from 'lucide-react';
import type { KeyboardEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui';
import { SUITS } from '../cards/card';
import { InlineSuit, SuitSign } from '../cards/PlayingCard';
import { useLayout } from '../cards/table/Felt';
import type { Moves } from '../cards/table/useMoves';
import type { Choice, View } from './types.gen';

interface BidsProps {
  view: View;
  choices: readonly Choice[];
  moves: Moves;
}

/** A button for each move that is not a card. The cautious one comes first. */
export function Bids({ view, choices, moves }: BidsProps) {
  const { t } = useTranslation('euchre');
  const crowded = useLayout().shape === 'narrow' && choices.length > 2;
  const control = (move: string) => ({
    'aria-pressed': moves.armed === move || undefined,
    'data-move': move,
    onClick: () => moves.attempt(move),
    onKeyDown: ({ key }: KeyboardEvent) => key === 'Escape' && moves.disarm(),
  });
  const order = view.turn === view.dealer ? 'bids.pickUp' : 'bids.orderUp';
  return (
    <>
      {choices.includes('pass') && (
        <Button variant="glass" {...control('pass')}>
          {t('bids.pass')}
        </Button>
      )}
      {SUITS.filter((suit) => choices.includes(`call ${suit}`)).map((suit) => (
        <Button key={suit} variant="brass" {...control(`call ${suit}`)}>
          {crowded ? <SuitSign suit={suit} /> : <InlineSuit suit={suit} />}
          {t(view.passes < 4 ? order : `bids.${suit}`)}
        </Button>
      ))}
      {choices.includes('partner') && (
        <Button variant="brass" icon={Users} {...control('partner')}>
          {t('bids.partner')}
        </Button>
      )}
      {choices.includes('alone') && (
        <Button variant={choices.length > 1 ? 'glass' : 'brass'} icon={User} {...control('alone')}>
          {t(view.phase === 'defending' ? 'bids.defendAlone' : 'bids.alone')}
        </Button>
      )}
    </>
  );
}
