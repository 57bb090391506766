import clsx from 'clsx';
import {
  Crown,
  Dices,
  FlaskConical,
  Hammer,
  Layers,
  List,
  type LucideIcon,
  Zap,
} from 'lucide-react';
import { Icon } from '../../../ui';
import type { Choice } from '../types.gen';
import { type Panel, useTable } from './table';
import styles from './Toolbar.module.css';

interface Entry {
  panel: Panel;
  icon: LucideIcon;
  shown: boolean;
  count?: number | null;
  /** The choices that are made there. */
  offers?(choice: Choice): boolean;
}

const isPower = (choice: Choice) =>
  choice.type === 'use' ||
  choice.type === 'influence' ||
  (choice.type === 'fortify' && choice.ability !== null);

/** Opens the panels. One in which a move can be made now is lit, and wears a dot. */
export function Toolbar({ className }: { className?: string }) {
  const { view, seat, choices, words, open } = useTable();
  const { t } = words;
  const me = view.players[seat ?? -1];
  const { tech, economy } = view.settings;
  const seated = me !== undefined;
  const entries: Entry[] = [
    {
      panel: { type: 'cards' },
      icon: Layers,
      shown: seated,
      count: me?.cards,
      offers: ({ type }) => type === 'trade',
    },
    {
      panel: { type: 'powers' },
      icon: Zap,
      shown: Boolean(me?.abilities.length || me?.influence),
      offers: isPower,
    },
    {
      panel: { type: 'build' },
      icon: Hammer,
      shown: economy,
      count: me?.pp,
      offers: ({ type }) => type === 'build',
    },
    {
      panel: { type: 'tech' },
      icon: FlaskConical,
      shown: tech,
      count: me?.tp,
      offers: ({ type }) => type === 'research',
    },
    { panel: { type: 'empire', seat: seat ?? view.mover }, icon: Crown, shown: true },
    { panel: { type: 'territories' }, icon: List, shown: true },
    { panel: { type: 'luck' }, icon: Dices, shown: seated },
  ];
  return (
    <nav className={clsx(styles.bar, className)} aria-label={t('panels.title')}>
      {entries
        .filter(({ shown }) => shown)
        .map(({ panel, icon, count, offers }) => {
          const ready = offers !== undefined && choices.some(offers);
          return (
            <button
              key={panel.type}
              type="button"
              data-ready={ready || undefined}
              onClick={() => open(panel)}
            >
              <span className={styles.name}>{t(`panels.${panel.type}`)}</span>
              <span className={styles.sign}>
                <Icon of={icon} size={17} />
                {count != null && <b>{count}</b>}
              </span>
              {ready && <span className="visually-hidden">{t('panels.ready')}</span>}
            </button>
          );
        })}
    </nav>
  );
}
