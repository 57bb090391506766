import type { UseQueryResult } from '@tanstack/react-query';
import styles from './Daily.module.css';
import { type Challenge, Countdown, useDayName } from './parts';

/** A challenge's date, and for today's the time that is left. At its end the query is asked again. */
export function Today({ challenge, query }: { challenge?: Challenge; query: UseQueryResult }) {
  const dayName = useDayName();
  if (!challenge) return null;
  return (
    <p className={styles.today}>
      <strong>{dayName(challenge.day)}</strong>
      {challenge.ends_in > 0 && (
        <Countdown
          key={query.dataUpdatedAt}
          challenge={challenge}
          onEnd={() => void query.refetch()}
        />
      )}
    </p>
  );
}
