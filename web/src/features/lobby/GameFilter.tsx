import { useTranslation } from 'react-i18next';
import { useGames } from '../../api/queries';
import { Select, usePreferences } from '../../ui';

interface GameFilterProps {
  label: string;
  /** A game's id, or empty for all. */
  value: string;
  onChange(game: string): void;
  className?: string;
}

/** Narrows a list to one game. */
export function GameFilter({ label, value, onChange, className }: GameFilterProps) {
  const { t } = useTranslation('lobby');
  const { language } = usePreferences();
  const games = useGames().data ?? [];
  return (
    <Select
      aria-label={label}
      className={className}
      value={value}
      onChange={(event) => onChange(event.target.value)}
    >
      <option value="">{t('allGames')}</option>
      {games.map(({ id, entry }) => (
        <option key={id} value={id}>
          {entry.name[language]}
        </option>
      ))}
    </Select>
  );
}
