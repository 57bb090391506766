/** What the pages of the daily challenge and its result share. */
import { Play } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { answerOf, api } from '../../../api/client';
import { Button, LinkButton } from '../../../ui';
import { type Schemas, useBegin, useProgress, useWording } from '../api';

export type Challenge = Schemas['DailyChallenge'];

const MINUTE = 60_000;

export function useBoard(
  game: string,
  day?: string,
  awaits?: (board: Schemas['DailyBoard']) => boolean,
) {
  const params = { path: { game }, query: { day } };
  return useProgress(
    ['daily', game, day],
    () => answerOf(api.GET('/api/daily/{game}', { params })),
    awaits,
  );
}

/** A day's date is the same in every time zone. */
export function useDayName(): (day: string) => string {
  const { language } = useTranslation().i18n;
  return (day) =>
    new Intl.DateTimeFormat(language, { dateStyle: 'long', timeZone: 'UTC' }).format(new Date(day));
}

export function useEndTime(): (challenge: Challenge) => string {
  const { language } = useTranslation().i18n;
  const format = new Intl.DateTimeFormat(language, {
    weekday: 'short',
    hour: 'numeric',
    minute: '2-digit',
  });
  return ({ ends_at }) => format.format(ends_at);
}

/** When the day ends, by the server's count and in local time. Give it a new key with each answer. */
export function Countdown({ challenge, onEnd }: { challenge: Challenge; onEnd(): void }) {
  const { t } = useTranslation('solo');
  const endTime = useEndTime();
  const { ends_in } = challenge;
  const [left, setLeft] = useState(ends_in);
  const end = useEffectEvent(onEnd);
  useEffect(() => {
    const deadline = Date.now() + ends_in;
    const ticks = setInterval(() => setLeft(Math.max(0, deadline - Date.now())), MINUTE / 4);
    const timer = setTimeout(() => end(), ends_in);
    return () => {
      clearInterval(ticks);
      clearTimeout(timer);
    };
  }, [ends_in]);
  const minutes = Math.ceil(left / MINUTE);
  return (
    <time dateTime={new Date(challenge.ends_at).toISOString()}>
      {t('daily.endsIn', {
        hours: Math.floor(minutes / 60),
        minutes: minutes % 60,
        time: endTime(challenge),
      })}
    </time>
  );
}

/** How my first attempt went, and where it stands. */
export function useVerdict({ mine, table, measures, ranked }: Challenge) {
  const { t } = useTranslation('solo');
  const word = useWording();
  if (!mine) return null;
  if (!mine.figures) return { result: t(mine.table === table ? 'daily.underWay' : 'daily.left') };
  const figures = measures.map((name, index) => `${word(name)} ${mine.figures?.[index]}`);
  return {
    result: [t(mine.won ? 'daily.won' : 'daily.lost'), ...figures].join(' · '),
    standing: t(`daily.standings.${mine.standing}`, { rank: mine.rank, ranked }),
  };
}

export function PlayButton({
  challenge,
  size,
}: {
  challenge: Challenge;
  size?: 'small' | 'large';
}) {
  const { t } = useTranslation('solo');
  const { game, table, mine, ends_in } = challenge;
  const begin = useBegin(() =>
    answerOf(api.POST('/api/daily/{game}', { params: { path: { game } } })),
  );
  if (table)
    return (
      <LinkButton variant="primary" size={size} to={`/t/${table}`}>
        {t('continue')}
      </LinkButton>
    );
  if (ends_in === 0) return null;
  return (
    <Button variant={mine ? 'secondary' : 'primary'} size={size} icon={Play} {...begin}>
      {t(mine ? 'daily.practise' : 'daily.play')}
    </Button>
  );
}
