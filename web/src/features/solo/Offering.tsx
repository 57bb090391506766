import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import type { Game } from '../../api/queries';
import { Loaded } from '../../app/Loaded';
import { WithGame } from '../setup/WithGame';
import { useOffers } from './api';

interface OfferingProps {
  part: 'puzzles' | 'campaign';
  children(game: Game): ReactNode;
}

/** Draws a page of the game in the address, or with none there, of the first that offers this part. */
export function Offering({ part, children }: OfferingProps) {
  const { game } = useParams();
  return (
    <Loaded query={useOffers()}>
      {(offers) => (
        <WithGame
          id={offers.find((offer) => offer[part] && offer.game === (game ?? offer.game))?.game}
        >
          {children}
        </WithGame>
      )}
    </Loaded>
  );
}
