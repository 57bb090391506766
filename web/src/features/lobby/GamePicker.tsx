import { useTranslation } from 'react-i18next';
import { type Game, useGames } from '../../api/queries';
import { Loaded } from '../../app/Loaded';
import { Cover } from '../../games/Cover';
import { Dialog, usePreferences } from '../../ui';
import styles from './GamePicker.module.css';

interface GamePickerProps {
  /** Which games to offer; all by default. */
  only?(game: Game): boolean;
  onPick(game: Game): void;
  onClose(): void;
}

export function GamePicker({ only = () => true, onPick, onClose }: GamePickerProps) {
  const { t } = useTranslation('lobby');
  const { language } = usePreferences();
  const games = useGames();
  return (
    <Dialog title={t('whichGame')} onClose={onClose}>
      <Loaded query={games}>
        {(all) => (
          <div className={styles.games}>
            {all.filter(only).map((game) => (
              <button key={game.id} type="button" onClick={() => onPick(game)}>
                <Cover entry={game.entry} />
                {game.entry.name[language]}
              </button>
            ))}
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}
