import { useMutation } from '@tanstack/react-query';
import { Lightbulb, X } from 'lucide-react';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { answerOf, api } from '../../api/client';
import { errorText } from '../../api/errors';
import { Button, IconButton, toast } from '../../ui';
import { Said } from '../replay/Stage';
import type { Scene } from '../table/scene';
import styles from './Insight.module.css';
import { Weighing, Why } from './Reasons';

interface HintButtonProps {
  scene: Scene;
  /** The id of the decision that can be made now, if any. */
  decision: string | undefined;
  onMove(move: string): void;
}

/** Asks what the strongest bot would do, and shows its answer for as long as that decision is open. */
export default function HintButton({ scene, decision, onMove }: HintButtonProps) {
  const { game, room, module, view, players, seat, teamNames } = scene;
  const { t } = useTranslation(['insight', 'ui']);
  const { t: gameText } = useTranslation(game.id);
  const button = useRef<HTMLButtonElement>(null);
  const [open, setOpen] = useState(false);
  const [detailed, setDetailed] = useState(false);
  const ask = useMutation({
    mutationFn: (decision: string) =>
      answerOf(
        api.POST('/api/tables/{id}/hint', {
          params: { path: { id: room.id } },
          body: { decision },
        }),
      ),
    onError: (error) => toast(errorText(error)),
  });
  const asked = decision !== undefined && ask.variables === decision && !ask.isError;
  const hint = asked ? ask.data : undefined;
  const describe = (move: string) =>
    module.study.describeMove(move, { t: gameText, players, seat, view, teamNames });
  const close = () => {
    setOpen(false);
    button.current?.focus();
  };

  return (
    <div onKeyDown={(event) => event.key === 'Escape' && close()}>
      <IconButton
        ref={button}
        icon={Lightbulb}
        label={t('hint.ask')}
        title={t('hint.about')}
        disabled={!decision}
        aria-expanded={open && asked}
        onClick={() => {
          setOpen(!(open && asked));
          if (decision && !asked) ask.mutate(decision);
        }}
      />
      <div aria-live="polite">
        {open && asked && (
          <section aria-label={t('hint.title')} className={styles.hint}>
            <header>
              <h2>
                {t('hint.title')} <small>{t('hint.seen')}</small>
              </h2>
              <IconButton icon={X} size="small" label={t('ui:close')} onClick={close} />
            </header>
            {hint ? (
              <>
                <strong>
                  <Said {...describe(hint.move)} />
                </strong>
                <Why game={game.id} reasoning={hint} />
                {detailed && <Weighing reasoning={hint} describe={describe} />}
                <footer>
                  {hint.candidates.length > 1 && (
                    <Button
                      size="small"
                      aria-expanded={detailed}
                      onClick={() => setDetailed(!detailed)}
                    >
                      {t('hint.details')}
                    </Button>
                  )}
                  <Button size="small" variant="primary" onClick={() => onMove(hint.move)}>
                    {t('hint.play')}
                  </Button>
                </footer>
              </>
            ) : (
              <p>{t('hint.thinking')}</p>
            )}
          </section>
        )}
      </div>
    </div>
  );
}
