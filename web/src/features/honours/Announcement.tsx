import { X } from 'lucide-react';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { findGame } from '../../games/catalog';
import { IconButton, playSound, usePreferences } from '../../ui';
import styles from './Announcement.module.css';
import { markShown, type Medal } from './api';
import { MedalList } from './MedalList';

const MOST_LISTED = 3;
const SHOWN_MS = 9000;

interface AnnouncementProps {
  medals: readonly Medal[];
  onDone(): void;
}

/** It goes by itself, but not while the page is hidden or the reader is at it. */
export default function Announcement({ medals, onDone }: AnnouncementProps) {
  const { t } = useTranslation('honours');
  const { language } = usePreferences();
  useEffect(() => playSound('fanfare'), []);
  const done = () => {
    markShown(medals);
    onDone();
  };
  const box = useRef<HTMLElement>(null);
  const lapse = useEffectEvent(() => {
    if (!document.hidden && !box.current?.matches(':hover, :focus-within')) done();
  });
  useEffect(() => {
    const timer = setInterval(() => lapse(), SHOWN_MS);
    return () => clearInterval(timer);
  }, [medals.length]);

  const title = t('newMedals', { count: medals.length });
  const games = [...new Set(medals.map(({ game }) => game))];
  return (
    <aside ref={box} aria-label={title} aria-live="polite" className={styles.announcement}>
      <header>
        <div>
          <h2>{title}</h2>
          <small>{games.map((game) => findGame(game)?.name[language]).join(' · ')}</small>
        </div>
        <IconButton size="small" icon={X} label={t('dismiss')} onClick={done} />
      </header>
      <MedalList variant="new" medals={medals.slice(0, MOST_LISTED)} />
      <Link to={`/achievements?game=${games[0]}`} onClick={done}>
        {t('seeAll')}
      </Link>
    </aside>
  );
}
