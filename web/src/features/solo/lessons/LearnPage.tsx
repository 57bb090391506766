import { Check, GraduationCap } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Loaded } from '../../../app/Loaded';
import { Button, Icon, LinkButton, Page } from '../../../ui';
import { type Schemas, useBeginLesson, useOffers, useWording } from '../api';
import { GameCard } from '../Cards';
import styles from '../Cards.module.css';

export default function LearnPage() {
  const { t } = useTranslation('solo');
  return (
    <Page title={t('lessons.title')} lead={t('lessons.lead')}>
      <Loaded query={useOffers()}>
        {(offers) => (
          <ul className={styles.cards}>
            {offers.map(
              ({ game, lesson }) => lesson && <LessonCard key={game} game={game} lesson={lesson} />,
            )}
          </ul>
        )}
      </Loaded>
    </Page>
  );
}

function LessonCard({ game, lesson }: { game: string; lesson: Schemas['LessonOffer'] }) {
  const { t } = useTranslation('solo');
  const word = useWording();
  const begin = useBeginLesson(game, true);
  const actions = lesson.table ? (
    <>
      <LinkButton variant="primary" size="small" to={`/t/${lesson.table}`}>
        {t('continue')}
      </LinkButton>
      <Button size="small" variant="quiet" {...begin}>
        {t('lessons.afresh')}
      </Button>
    </>
  ) : (
    <Button
      size="small"
      variant={lesson.finished ? 'secondary' : 'primary'}
      icon={GraduationCap}
      {...begin}
    >
      {t(lesson.finished ? 'lessons.again' : 'lessons.begin')}
    </Button>
  );
  return (
    <GameCard game={game} actions={actions}>
      <p>{word(lesson.about)}</p>
      {lesson.finished ? (
        <p className={styles.done}>
          <Icon of={Check} />
          {t('lessons.finished')}
        </p>
      ) : (
        <p>{t('lessons.length', { count: lesson.minutes })}</p>
      )}
    </GameCard>
  );
}
