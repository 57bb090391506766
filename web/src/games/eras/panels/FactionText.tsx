import { MapPin, Sparkle, Zap } from 'lucide-react';
import { Icon } from '../../../ui';
import type { Ability, Faction } from '../types.gen';
import { abilityText, passiveText } from '../words/effects';
import type { Words } from '../words/Words';
import styles from './Picker.module.css';

interface FactionTextProps {
  words: Words;
  faction: Faction;
  /** The ability as it works at a table, where that differs. */
  ability?: Pick<Ability, 'action' | 'price'>;
}

/** A faction's homes, passives and ability. It is all inline, so that it may stand in a button. */
export function FactionText({ words, faction, ability = faction.ability }: FactionTextProps) {
  const homes = faction.homes.map((home) => words.region(home)).filter(Boolean);
  return (
    <span className={styles.traits}>
      <span className={styles.flavour}>{words.text(faction.text)}</span>
      {homes.length > 0 && (
        <span>
          <Icon of={MapPin} label={words.t('picker.home')} />
          {words.list(homes, 'disjunction')}
        </span>
      )}
      {faction.passives.map((passive, index) => (
        <span key={index}>
          <Icon of={Sparkle} />
          {passiveText(words, passive)}
        </span>
      ))}
      <span>
        <Icon of={Zap} />
        {words.t('named', {
          name: words.text(faction.ability.name),
          text: abilityText(words, ability),
        })}
      </span>
    </span>
  );
}
