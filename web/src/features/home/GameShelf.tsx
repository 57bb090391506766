import { Bot, Users } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { type Game, useGames } from '../../api/queries';
import { Loaded } from '../../app/Loaded';
import { useGameText } from '../../games/catalog';
import { Cover } from '../../games/Cover';
import { Button, Icon } from '../../ui';
import { usualPlan } from '../setup/plan';
import { useOpenTable } from '../setup/useOpenTable';
import styles from './GameShelf.module.css';
import { PlayerCount } from './PlayerCount';

export function GameShelf() {
  return (
    <Loaded query={useGames()}>
      {(games) => (
        <ul className={styles.shelf}>
          {games.map((game) => (
            <GameBox key={game.id} game={game} />
          ))}
        </ul>
      )}
    </Loaded>
  );
}

function GameBox({ game }: { game: Game }) {
  const { t } = useTranslation('home');
  const { name, tagline } = useGameText(game.entry);
  const open = useOpenTable(game);
  return (
    <li className={styles.box}>
      <Cover entry={game.entry} className={styles.cover} />
      <div className={styles.label}>
        <h3>
          <Link to={`/${game.id}/`}>{name}</Link>
        </h3>
        <p>{tagline}</p>
        <div className={styles.foot}>
          <span>
            <Icon of={Users} />
            <PlayerCount game={game} />
          </span>
          {game.levels.length > 0 && (
            <Button
              size="small"
              icon={Bot}
              aria-label={t('playBotsAt', { game: name })}
              disabled={open.isPending}
              onClick={() => open.mutate(usualPlan(game))}
            >
              {t('playBots')}
            </Button>
          )}
        </div>
      </div>
    </li>
  );
}
