import { Swords } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../ui';
import type { Cast } from '../cast';
import { Said } from '../Stage';
import { type Mistake, percent } from './mistakes';
import styles from './Review.module.css';

/** A mistake, with all that it takes to put it into words. */
export interface Lesson extends Mistake {
  played: string;
  /** Its player's, before the move. */
  view: unknown;
}

/** The move that was played, beside the better one. */
export function Comparison({ cast, lesson }: { cast: Cast; lesson: Lesson }) {
  const { t } = useTranslation(['replay', cast.game.id]);
  const { played, chance, better, view, seat } = lesson;
  const aim = better.aim && t(`${cast.game.id}:aims.${better.aim}`, { defaultValue: '' });
  return (
    <span className={styles.comparison}>
      <small>{t('review.played')}</small>
      <Said {...cast.move(played, view, seat)} />
      <b>{percent(chance)}</b>
      <small className={styles.better}>{t('review.better')}</small>
      <Said {...cast.move(better.move, view, seat)} />
      <b className={styles.better}>{percent(better.chance)}</b>
      {aim && <i>{aim}</i>}
    </span>
  );
}

interface LessonStripProps {
  cast: Cast;
  lesson: Lesson;
  onPlayOn(): void;
}

/** Under the board, while it shows the position in which the mistake was made. */
export function LessonStrip({ cast, lesson, onPlayOn }: LessonStripProps) {
  const { t } = useTranslation('replay');
  return (
    <section aria-label={t(`review.grades.${lesson.grade}`)} className={styles.strip}>
      <Comparison cast={cast} lesson={lesson} />
      {cast.game.levels.length > 0 && (
        <Button
          size="small"
          variant="primary"
          icon={Swords}
          aria-label={t('review.retry')}
          onClick={onPlayOn}
        >
          <span>{t('review.retry')}</span>
        </Button>
      )}
    </section>
  );
}
