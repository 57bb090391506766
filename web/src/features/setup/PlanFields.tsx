import { useTranslation } from 'react-i18next';
import type { Game } from '../../api/queries';
import type { Level } from '../../games/types';
import { Segmented } from '../../ui';

interface FieldProps<Value> {
  game: Game;
  value: Value;
  onChange(value: Value): void;
}

export function numbersFrom(min: number, max: number) {
  return Array.from({ length: max - min + 1 }, (_, index) => ({
    value: min + index,
    label: String(min + index),
  }));
}

export function SeatCountField({ game: { players }, ...field }: FieldProps<number>) {
  const { t } = useTranslation('setup');
  if (players.min === players.max) return null;
  return (
    <Segmented label={t('seats')} options={numbersFrom(players.min, players.max)} {...field} />
  );
}

export function LevelField({ game, label, ...field }: FieldProps<Level> & { label?: string }) {
  const { t } = useTranslation(['setup', 'ui']);
  const options = game.levels.map((value) => ({ value, label: t(`ui:levels.${value}`) }));
  if (options.length === 0) return null;
  return <Segmented label={label ?? t('level')} options={options} {...field} />;
}
