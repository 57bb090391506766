import { useTranslation } from 'react-i18next';
import { Button, LinkButton } from '../../../ui';
import type { OccasionParts, OccasionProps } from '../../table/occasions';
import { useWording } from '../api';
import styles from '../Cards.module.css';
import { useBeginStage, useCampaign } from './api';

/** The stage that was played, and the campaign once it has taken a win into account. */
function useStage({ scene: { game, room, seat } }: OccasionProps) {
  const stage = Number(room.occasion?.reference);
  const won = room.outcome?.ranks[0] === 1;
  const isBehind = ({ prestige }: { prestige: number }) =>
    seat !== null && won && prestige <= stage;
  const { data } = useCampaign(game.id, isBehind);
  return { stage, won, campaign: seat !== null && data && !isBehind(data) ? data : undefined };
}

function Label({ scene }: OccasionProps) {
  const { t } = useTranslation('solo');
  return t('campaign.label', { number: Number(scene.room.occasion?.reference) + 1 });
}

function Result(props: OccasionProps) {
  const { t } = useTranslation('solo');
  const word = useWording();
  const { stage, won, campaign } = useStage(props);
  const next = campaign?.stages[stage + 1];
  return (
    <div role="status">
      {campaign && (
        <p className={styles.note}>
          <strong>{t('campaign.prestige', { prestige: campaign.prestige })}</strong>
          {!won
            ? t('campaign.lost')
            : next
              ? t('campaign.opened', { name: word(next.name) })
              : t('campaign.complete')}
        </p>
      )}
    </div>
  );
}

function Actions(props: OccasionProps) {
  const { t } = useTranslation('solo');
  const { game } = props.scene;
  const { stage, won, campaign } = useStage(props);
  const next = won ? stage + 1 : stage;
  const begin = useBeginStage(game.id, next);
  return (
    <>
      <LinkButton to={`/campaign/${game.id}`}>{t('campaign.short')}</LinkButton>
      {campaign?.stages[next] && (
        <Button variant="primary" {...begin}>
          {t(won ? 'campaign.onward' : 'campaign.retry')}
        </Button>
      )}
    </>
  );
}

export default { Label, Result, Actions } satisfies OccasionParts;
