import { useTranslation } from 'react-i18next';
import { LinkButton } from '../../../ui';
import type { OccasionParts, OccasionProps } from '../../table/occasions';
import styles from '../Cards.module.css';
import { type Challenge, useBoard, useEndTime, useVerdict } from './parts';

function Label() {
  return useTranslation('solo').t('daily.title');
}

function Result({ scene: { game, room } }: OccasionProps) {
  const isDue = ({ mine }: Challenge) =>
    room.outcome !== null && mine?.table === room.id && !mine.figures;
  const { data } = useBoard(game.id, room.occasion?.reference, ({ challenge }) => isDue(challenge));
  return (
    <div role="status">
      {data && !isDue(data.challenge) && <Verdict challenge={data.challenge} table={room.id} />}
    </div>
  );
}

function Verdict({ challenge, table }: { challenge: Challenge; table: string }) {
  const { t } = useTranslation('solo');
  const endTime = useEndTime();
  const verdict = useVerdict(challenge);
  const isFirst = challenge.mine?.table === table;
  return (
    <p className={styles.note}>
      <strong>{isFirst ? verdict?.result : t('daily.practice')}</strong>
      {isFirst && <span>{verdict?.standing}</span>}
      {challenge.ends_in > 0 && <small>{t('daily.closed', { time: endTime(challenge) })}</small>}
    </p>
  );
}

function Actions({ scene: { game, room } }: OccasionProps) {
  const { t } = useTranslation('solo');
  return (
    <>
      <LinkButton to="/daily">{t('daily.all')}</LinkButton>
      <LinkButton variant="primary" to={`/daily/${game.id}?day=${room.occasion?.reference}`}>
        {t('daily.board')}
      </LinkButton>
    </>
  );
}

export default { Label, Result, Actions } satisfies OccasionParts;
