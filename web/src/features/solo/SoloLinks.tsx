import { CalendarDays, Crown, GraduationCap, type LucideIcon, Puzzle } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { Column, Icon } from '../../ui';
import { useBeginLesson, useOffers } from './api';
import styles from './SoloLinks.module.css';

/** On a game's own page: the ways to play it alone. */
export function SoloLinks({ game }: { game: string }) {
  const { t } = useTranslation('solo');
  const { lesson, daily, puzzles, campaign } =
    useOffers().data?.find((offer) => offer.game === game) ?? {};
  const begin = useBeginLesson(game);
  const lessonState = lesson?.table
    ? 'lessons.underWay'
    : lesson?.finished
      ? 'lessons.finished'
      : 'lessons.length';
  return (
    <Column>
      <nav aria-label={t('links.label')} className={styles.links}>
        {lesson && (
          <button type="button" {...begin}>
            <Face
              icon={GraduationCap}
              name={t('lessons.title')}
              note={t(lessonState, { count: lesson.minutes })}
            />
          </button>
        )}
        {daily && (
          <Link to={`/daily/${game}`}>
            <Face icon={CalendarDays} name={t('daily.title')} note={t('links.daily')} />
          </Link>
        )}
        {puzzles && (
          <Link to={`/puzzles/${game}`}>
            <Face icon={Puzzle} name={t('puzzles.short')} note={t('puzzles.tally', puzzles)} />
          </Link>
        )}
        {campaign && (
          <Link to={`/campaign/${game}`}>
            <Face icon={Crown} name={t('campaign.short')} note={t('campaign.tally', campaign)} />
          </Link>
        )}
      </nav>
    </Column>
  );
}

function Face({ icon, name, note }: { icon: LucideIcon; name: string; note: string }) {
  return (
    <>
      <Icon of={icon} size={26} />
      <strong>{name}</strong> <small>{note}</small>
    </>
  );
}
