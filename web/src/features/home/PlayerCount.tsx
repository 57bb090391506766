import { useTranslation } from 'react-i18next';
import type { Game } from '../../api/queries';

export function PlayerCount({ game: { players } }: { game: Game }) {
  const { t } = useTranslation('home');
  const range = players.min === players.max ? players.min : `${players.min}–${players.max}`;
  return t('players', { range });
}
