import {
  CloudLightning,
  Coins,
  Dices,
  Flag,
  Handshake,
  type LucideIcon,
  Scale,
  Skull,
  Users,
} from 'lucide-react';
import { Icon } from '../../../ui';
import type { DrawnEvent, Effect } from '../types.gen';
import { effectText } from '../words/effects';
import type { Words } from '../words/Words';
import styles from './EventFace.module.css';

const GLYPHS: Record<Effect['kind'], LucideIcon> = {
  units_added: Users,
  units_removed: Skull,
  disaster: CloudLightning,
  modifier: Dices,
  stability: Scale,
  truce: Handshake,
  transfer: Flag,
  gold: Coins,
};

export function EventFace({ words, drawn }: { words: Words; drawn: DrawnEvent }) {
  const card = words.era.events.find(({ id }) => id === drawn.card);
  if (!card) return null;
  const effects = card.effects.filter((_, index) => (drawn.effect ?? index) === index);
  return (
    <article className={styles.card}>
      <p className={styles.whom}>
        {card.all
          ? words.t('events.forAll')
          : words.t('events.for', { name: words.player(drawn.seat) })}
      </p>
      <h3>{words.text(card.name)}</h3>
      <p className={styles.flavour}>{words.text(card.text)}</p>
      {effects.map((effect, index) => (
        <p key={index} className={styles.effect}>
          <Icon of={GLYPHS[effect.kind]} />
          <span>
            {index > 0 && <i>{words.t('events.or')}</i>}
            {effectText(words, effect, drawn.opponent)}
          </span>
        </p>
      ))}
    </article>
  );
}
