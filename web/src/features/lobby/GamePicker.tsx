import { useTranslation } from 'react-i18next';
import type { Game } from '../../api/queries';
import { Cover } from '../../games/Cover';
import { Dialog, usePreferences } from '../../ui';
import styles from './GamePicker.module.css';

interface GamePickerProps {
  games: readonly Game[];
  onPick(game: Game): void;
  onClose(): void;
}

export function GamePicker({ games, onPick, onClose }: GamePickerProps) {
  const { t } = useTranslation('lobby');
  const { language } = usePreferences();
  return (
    <Dialog title={t('whichGame')} onClose={onClose}>
      <div className={styles.games}>
        {games.map((game) => (
          <button key={game.id} type="button" onClick={() => onPick(game)}>
            <Cover entry={game.entry} />
            {game.entry.name[language]}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
