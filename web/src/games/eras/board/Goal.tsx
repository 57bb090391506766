import { ScrollText, Target } from 'lucide-react';
import { Icon } from '../../../ui';
import type { View } from '../types.gen';
import type { Words } from '../words/Words';
import styles from './MapPane.module.css';
import { useTable } from './table';

/** The ways in which a seat can win, the most personal first. A mission that is secret is left out. */
export function goalsOf(words: Words, { settings, players }: View, seat: number | null): string[] {
  const mission = players[seat ?? -1]?.mission;
  const open = (['threshold', 'capital', 'domination'] as const)
    .filter((mode) => settings.victory.includes(mode))
    .map((mode) => words.t(`goals.${mode}`, { count: settings.threshold }));
  return mission ? [words.t('goals.mission', { mission: words.mission(mission) }), ...open] : open;
}

export function Goal() {
  const { view, seat, words, open } = useTable();
  const { t, era } = words;
  const { round, settings } = view;
  const [goal = t('goals.secret'), ...others] = goalsOf(words, view, seat);
  return (
    <button
      type="button"
      className={styles.goal}
      onClick={() => open({ type: 'empire', seat: seat ?? view.mover })}
    >
      <b>{t(settings.round_limit ? 'roundOf' : 'round', { round, limit: settings.round_limit })}</b>
      <Icon of={Target} size="1.1em" />
      <span>
        {goal}
        <span className={styles.extra}>{others.map((other) => ` · ${other}`)}</span>
      </span>
      {era.rule && (
        <>
          <Icon of={ScrollText} size="1.1em" className={styles.extra} />
          <span className={styles.extra}>{t(`eraRules.${era.rule}.name`)}</span>
        </>
      )}
    </button>
  );
}
