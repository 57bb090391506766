import { BrainCircuit, ChartSpline, Clapperboard } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { LinkButton } from '../../ui';
import styles from './LookingBack.module.css';
import type { Scene } from './scene';

/** The ways from a table to its replay, its review and its bots' reasons, as far as each is open. */
export function LookingBack({ scene: { game, room } }: { scene: Scene }) {
  const { t } = useTranslation('table');
  const over = room.status === 'over';
  const hasStakes = room.rated || room.occasion?.kind === 'tournament';
  const hasInsight = room.seats.some(({ bot }) => bot) && (over || !hasStakes);
  if (room.terms.closed_until !== null || !(over || hasInsight)) return null;
  return (
    <div className={styles.links}>
      {over && (
        <LinkButton size="small" icon={Clapperboard} to={`/replay/${room.id}`}>
          {t('replay')}
        </LinkButton>
      )}
      {over && game.levels.includes('expert') && (
        <LinkButton size="small" icon={ChartSpline} to={`/replay/${room.id}?review`}>
          {t('review')}
        </LinkButton>
      )}
      {hasInsight && (
        <LinkButton size="small" icon={BrainCircuit} to={`/t/${room.id}/insight`}>
          {t('insight')}
        </LinkButton>
      )}
    </div>
  );
}

export function HintsTaken({ scene: { room, players } }: { scene: Scene }) {
  const { t } = useTranslation(['table', 'lobby']);
  const taken = room.seats.flatMap(({ hints }, seat) =>
    hints > 0 ? `${players[seat]?.name} ${hints}` : [],
  );
  if (taken.length === 0) return null;
  return <p className={styles.hints}>{t('hintsTaken', { list: taken.join(t('lobby:comma')) })}</p>;
}
