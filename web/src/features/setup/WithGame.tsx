import { Fragment, type ReactNode } from 'react';
import { type Game, useGames } from '../../api/queries';
import { Loaded } from '../../app/Loaded';
import { NotFound } from '../../app/NotFound';

/** Draws a page of the game with this id, or says that there is no such page. */
export function WithGame({
  id,
  children,
}: {
  id: string | undefined;
  children(game: Game): ReactNode;
}) {
  return (
    <Loaded query={useGames()}>
      {(games) => {
        const game = games.find((game) => game.id === id);
        return game ? <Fragment key={id}>{children(game)}</Fragment> : <NotFound />;
      }}
    </Loaded>
  );
}
