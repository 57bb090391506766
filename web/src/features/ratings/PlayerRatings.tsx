import { ChartLine } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { Loaded } from '../../app/Loaded';
import { findGame } from '../../games/catalog';
import { Cover } from '../../games/Cover';
import { Empty, usePreferences } from '../../ui';
import { Rating } from '../../ui/Rating';
import { type PersonRating, useRatings } from './api';
import { History } from './History';
import styles from './PlayerRatings.module.css';

const keyOf = ({ game, pool }: PersonRating) => `${game} ${pool}`;

/** For a profile: each of someone's ratings, and the history of the chosen one. It has no heading of its own. */
export default function PlayerRatings({ userId }: { userId: string }) {
  const { t } = useTranslation('ratings');
  const { language } = usePreferences();
  const [chosen, setChosen] = useState('');
  return (
    <Loaded query={useRatings(userId)}>
      {(ratings) => {
        const shown = ratings.find((rating) => keyOf(rating) === chosen) ?? ratings[0];
        if (!shown) return <Empty icon={ChartLine} text={t('unrated')} />;
        return (
          <div className={styles.ratings}>
            <div className={styles.cards}>
              {ratings.map((rating) => {
                const entry = findGame(rating.game);
                return (
                  <button
                    key={keyOf(rating)}
                    type="button"
                    aria-pressed={rating === shown}
                    onClick={() => setChosen(keyOf(rating))}
                  >
                    {entry && <Cover entry={entry} className={styles.cover} />}
                    <span className={styles.about}>
                      <b>{entry?.name[language] ?? rating.game}</b>
                      {t(`pools.${rating.pool}`)} · {t('games', { count: rating.games })}
                    </span>
                    <Rating of={rating} className={styles.figure} />
                  </button>
                );
              })}
            </div>
            <div className={styles.sheet}>
              <History userId={userId} rating={shown} />
              <p>
                {shown.provisional && `${t('provisional')} `}
                <Link to={`/leaderboards/${shown.game}?board=${shown.pool}`}>{t('seeBoard')}</Link>
              </p>
            </div>
          </div>
        );
      }}
    </Loaded>
  );
}
