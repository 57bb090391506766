/** What a table from a queue shows. */
import { Search } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { Button, LinkButton } from '../../ui';
import type { OccasionParts, OccasionProps } from '../table/occasions';
import { type Queue, useQueueActions } from './ticket';

function Label() {
  const { t } = useTranslation('queues');
  return t('ranked.title');
}

function Actions({ scene: { room, game } }: OccasionProps) {
  const { t } = useTranslation('queues');
  const { enter } = useQueueActions();
  const navigate = useNavigate();
  const again = () => {
    enter(JSON.parse(room.occasion?.reference ?? '') as Queue);
    void navigate(`/match/${game.id}`);
  };
  return (
    <>
      <LinkButton to={`/leaderboards/${game.id}`}>{t('leaderboard')}</LinkButton>
      {room.my_seats.length > 0 && (
        <Button variant="primary" icon={Search} onClick={again}>
          {t('again')}
        </Button>
      )}
    </>
  );
}

export default { Label, Actions } satisfies OccasionParts;
