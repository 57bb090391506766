import { useMutation, useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { ChartSpline, Hourglass } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { answerOf, api, queryClient } from '../../../api/client';
import { errorText } from '../../../api/errors';
import type { MoveVerdict, Review } from '../../../api/replays';
import { ensureSession } from '../../../api/session';
import { Loaded } from '../../../app/Loaded';
import { Button, Empty, toast } from '../../../ui';
import type { Cast } from '../cast';
import { trackQuery } from '../film';
import { SeatSelect } from '../SeatSelect';
import type { Source } from '../source';
import { Graph } from './Graph';
import { Comparison, type Lesson } from './Lesson';
import { worstMistakes } from './mistakes';
import styles from './Review.module.css';

const POLL_MS = 1000;

interface ReviewProps {
  cast: Cast;
  source: Source;
  /** The seat that is being looked from, if any. */
  seat: number | null;
  step: number;
  onJump(step: number): void;
  onLesson(lesson: Lesson): void;
}

function isUnderWay(review: Review | undefined): boolean {
  return review?.status === 'waiting' || review?.status === 'working';
}

export function ReviewTab(props: ReviewProps) {
  const { t } = useTranslation('replay');
  const request = { params: { path: { id: props.source.key } } };
  const queryKey = ['review', props.source.key];
  const review = useQuery({
    queryKey,
    queryFn: () => answerOf(api.GET('/api/replays/{id}/review', request)),
    refetchInterval: ({ state }) => isUnderWay(state.data) && POLL_MS,
    staleTime: ({ state }) => (state.data?.status === 'done' ? Infinity : 0),
  });
  const ask = useMutation({
    mutationFn: () =>
      ensureSession().then(() => answerOf(api.POST('/api/replays/{id}/review', request))),
    onSuccess: (review) => queryClient.setQueryData(queryKey, review),
    onError: (error) => toast(errorText(error, 'replay')),
  });

  const show = (review: Review) => {
    const { status, ahead, judged, moves, verdicts } = review;
    if (status === 'done') return <Findings {...props} verdicts={verdicts} />;
    if (!props.cast.game.levels.includes('expert'))
      return <Empty icon={ChartSpline} text={t('review.off')} />;
    if (isUnderWay(review)) {
      const waiting = ahead > 0 ? t('review.ahead', { count: ahead }) : t('review.starting');
      return (
        <Empty icon={Hourglass} text={moves > 0 ? t('review.working', { judged, moves }) : waiting}>
          <progress
            aria-label={t('tabs.review')}
            max={moves || 1}
            value={moves ? judged : undefined}
          />
        </Empty>
      );
    }
    return (
      <Empty icon={ChartSpline} text={t(status === 'failed' ? 'review.failed' : 'review.lead')}>
        <Button variant="primary" disabled={ask.isPending} onClick={() => ask.mutate()}>
          {t('review.ask')}
        </Button>
      </Empty>
    );
  };
  return (
    <div className={styles.review}>
      <Loaded query={review}>{show}</Loaded>
    </div>
  );
}

function Findings({ verdicts, ...props }: ReviewProps & { verdicts: MoveVerdict[] }) {
  const { cast, source, step, onJump, onLesson } = props;
  const { t } = useTranslation('replay');
  const [seat, setSeat] = useState(props.seat ?? 0);
  const track = useQuery(trackQuery(source, seat));
  const mistakes = worstMistakes(verdicts, seat);
  const last = source.steps.length - 1;

  return (
    <>
      <header>
        <h2>{t('review.chances')}</h2>
        <SeatSelect aria-label={t('review.player')} cast={cast} value={seat} onChange={setSeat} />
      </header>
      <Graph {...{ verdicts, seat, mistakes, step, last, onJump }} players={cast.players} />
      <h2>{t('review.worst')}</h2>
      {mistakes.length === 0 && <p>{t('review.flawless', { name: cast.players[seat]?.name })}</p>}
      <Loaded query={track}>
        {(frames) => (
          <ol aria-label={t('review.worst')}>
            {mistakes.map((mistake) => {
              const played = source.steps[mistake.step]?.move ?? '';
              const lesson = { ...mistake, played, view: frames[mistake.step - 1]?.view };
              return (
                <li key={mistake.step}>
                  <button
                    type="button"
                    aria-current={mistake.step === step + 1 ? 'step' : undefined}
                    onClick={() => onLesson(lesson)}
                  >
                    <span className={styles.heading}>
                      <strong className={clsx(mistake.grade !== 'inaccuracy' && styles.grave)}>
                        {t(`review.grades.${mistake.grade}`)}
                      </strong>
                      {t('review.at', { step: mistake.step })}
                    </span>
                    <Comparison cast={cast} lesson={lesson} />
                  </button>
                </li>
              );
            })}
          </ol>
        )}
      </Loaded>
      <p>{t('review.note')}</p>
    </>
  );
}
