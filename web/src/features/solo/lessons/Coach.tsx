import { useSuspenseQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { Check, ChevronLeft, ChevronRight, Pointer, WandSparkles } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { answerOf, api } from '../../../api/client';
import { errorText } from '../../../api/errors';
import { Button, IconButton, playSound, toast } from '../../../ui';
import type { AroundProps } from '../../table/occasions';
import { useWording } from '../api';
import { POINTED_BOARD, usePointer } from '../usePointer';
import styles from './Coach.module.css';
import { areDue, type Place, placeAt } from './script';

/** Someone who has not found the move by then is offered to be shown. */
const PATIENCE_MS = 12_000;

/** The last place at which the player was asked to move. It stays up while the others play. */
function usePlace({ scene: { game }, state }: AroundProps) {
  const { data: script } = useSuspenseQuery({
    queryKey: ['lesson', game.id],
    queryFn: () =>
      answerOf(api.GET('/api/lessons/{game}', { params: { path: { game: game.id } } })),
    staleTime: Infinity,
  });
  const [askedAt, setAskedAt] = useState(state.seq);
  if (state.decision && askedAt !== state.seq) setAskedAt(state.seq);
  return { place: placeAt(script, askedAt), steps: script.steps.length, end: script.end };
}

/** Talks a newcomer through the scripted part of a game, and lets through only the moves that it asks for. */
export function Coach(props: AroundProps) {
  const { scene, state, onMove, children } = props;
  const { t } = useTranslation('solo');
  const word = useWording();
  const { place, steps, end } = usePlace(props);
  const [reading, setReading] = useState({ step: -1, page: 0, stuck: false });
  const [dismissed, setDismissed] = useState(state.seq > end);
  const board = useRef<HTMLDivElement>(null);

  const step = place?.step ?? -1;
  const { page, stuck } = reading.step === step ? reading : { page: 0, stuck: false };
  const remark = dismissed || scene.room.status !== 'playing' ? undefined : place?.say[page];
  const last = (place?.say.length ?? 0) - 1;
  const closing = step === steps;
  const watching = !closing && !state.decision;
  const asking = remark !== undefined && page === last && !closing && !watching;
  usePointer(board, watching ? [] : (remark?.show ?? []));
  useEffect(() => {
    if (!asking) return;
    const timer = setTimeout(() => setReading({ step, page, stuck: true }), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [asking, step, page]);

  function play({ due }: Place, count = due.length) {
    const [first, ...then] = due.slice(0, count);
    if (first) onMove(first, ...then);
  }

  /** Why the rules refuse a move, if they do. */
  function refusalOf(move: string): Promise<string | null> {
    const request = { params: { path: { id: scene.room.id } }, body: { move } };
    return answerOf(api.POST('/api/tables/{id}/preview', request)).then(
      () => null,
      (error) => errorText(error, scene.game.id),
    );
  }

  async function object(move: string) {
    playSound('refuse');
    setReading({ step, page: last, stuck: true });
    toast((await refusalOf(move)) ?? t('lessons.notThat'));
  }

  function attempt(move: string, ...then: string[]) {
    if (!state.decision) return;
    if (!place || closing || dismissed) onMove(move, ...then);
    else if (areDue([move, ...then], place.due)) play(place, then.length + 1);
    else void object(move);
  }

  const turnTo = (page: number) => () => setReading({ step, page, stuck });
  const onward =
    page < last
      ? { icon: ChevronRight, label: t('lessons.next'), act: turnTo(page + 1) }
      : closing
        ? { icon: Check, label: t('lessons.gotIt'), act: () => setDismissed(true) }
        : stuck && place
          ? { icon: WandSparkles, label: t('lessons.showMe'), act: () => play(place) }
          : { icon: Pointer, label: t('lessons.yourMove'), act: undefined };
  const act = watching ? undefined : onward.act;

  return (
    <div className={styles.lesson}>
      {remark && (
        <section
          aria-label={t('lessons.coach')}
          className={clsx(styles.coach, watching && styles.watching)}
          data-step={watching ? undefined : step}
        >
          <IconButton
            icon={ChevronLeft}
            label={t('lessons.back')}
            className={styles.back}
            disabled={page === 0 || watching}
            onClick={turnTo(page - 1)}
          />
          <div aria-live="polite" className={styles.words}>
            <p key={`${step} ${page} ${watching}`} className={clsx(asking && styles.task)}>
              {watching ? t('lessons.watch') : word(remark.text)}
            </p>
          </div>
          <Button
            variant={act ? 'primary' : 'quiet'}
            icon={onward.icon}
            aria-label={onward.label}
            aria-disabled={!act}
            className={styles.onward}
            onClick={act}
          >
            <span>{onward.label}</span>
          </Button>
          <progress aria-label={t('lessons.progress')} value={step} max={steps} />
        </section>
      )}
      <div ref={board} className={clsx(POINTED_BOARD, styles.board)}>
        {children({ onMove: attempt })}
      </div>
    </div>
  );
}
