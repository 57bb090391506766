import type { PickerProps, PickNameProps } from '../../types';
import { useAtlas, useContent } from '../assets';
import type { CustomMap } from '../types.gen';
import { useWords, type Words } from '../words/Words';
import { FactionText } from './FactionText';
import { Note } from './parts';
import styles from './Picker.module.css';

/** The map and the era that a waiting room's options stand for. */
function useWordsFor(options: PickerProps['options']): Words {
  const { maps, eras } = useAtlas();
  const custom = options.custom_map as CustomMap | undefined;
  const map = maps.find(({ id }) => id === (options.map ?? 'ancient'));
  const own = custom ? eras.find(({ id }) => id === custom.era_theme)?.id : map?.era;
  const era = typeof options.era === 'string' && options.era !== 'auto' ? options.era : own;
  return useWords(useContent({ map: custom?.edition ?? map?.id ?? 'ancient', era: era ?? 'none' }));
}

export function PickName({ options, pick }: PickNameProps) {
  const words = useWordsFor(options);
  return words.faction(pick) || words.t('picker.byLot');
}

export function Picker({ options, picks, value, onPick }: PickerProps) {
  const words = useWordsFor(options);
  const { t } = words;
  return (
    <div className={styles.choices}>
      {words.era.factions.map((faction) => (
        <button
          key={faction.id}
          type="button"
          aria-pressed={faction.id === value}
          disabled={!picks.includes(faction.id)}
          onClick={() => onPick(faction.id)}
        >
          <b>
            {words.text(faction.name)}{' '}
            {!picks.includes(faction.id) && <small>{t('picker.taken')}</small>}
          </b>
          <FactionText words={words} faction={faction} />
        </button>
      ))}
      <button type="button" aria-pressed={value === null} onClick={() => onPick(null)}>
        <b>{t('picker.byLot')}</b>
        <span className={styles.flavour}>{t('picker.byLotHelp')}</span>
      </button>
      <Note>{t('picker.fallback')}</Note>
    </div>
  );
}
