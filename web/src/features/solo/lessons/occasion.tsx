import { useTranslation } from 'react-i18next';
import { LinkButton } from '../../../ui';
import type { OccasionParts, OccasionProps } from '../../table/occasions';
import styles from '../Cards.module.css';
import { Coach } from './Coach';

function Label() {
  return useTranslation('solo').t('lessons.label');
}

function Result({ scene }: OccasionProps) {
  const { t } = useTranslation('solo');
  return scene.room.outcome && <p className={styles.note}>{t('lessons.farewell')}</p>;
}

function Actions({ scene }: OccasionProps) {
  const { t } = useTranslation('solo');
  return (
    <>
      <LinkButton to="/learn">{t('lessons.more')}</LinkButton>
      <LinkButton variant="primary" to={`/${scene.game.id}/`}>
        {t('lessons.playOn')}
      </LinkButton>
    </>
  );
}

export default { Label, Result, Actions, Around: Coach } satisfies OccasionParts;
