/** The foot of the table: what to do now, what just happened, and the buttons that send a move. */
import clsx from 'clsx';
import type { TFunction } from 'i18next';
import { X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Button, IconButton } from '../../ui';
import { CardPanel, DeckPanel } from './CardPanel';
import { describe } from './describe';
import styles from './Dock.module.css';
import { total } from './gems';
import { Stones } from './Pieces';
import type { Event } from './types.gen';
import type { GemsBoardProps, Turn } from './useTurn';

type DockProps = GemsBoardProps & { turn: Turn; lastAction?: Event };

/** A hint stands in for the last move during the first rounds. */
const HINTED_ROUNDS = 2;

function wording(t: TFunction, props: DockProps): [headline: string, detail?: string] {
  const { view, seat, players, choices, turn, lastAction } = props;
  const last = lastAction && describe(lastAction, { t, players, seat, view })?.text;
  if (view.turn === null) {
    const names = view.winners.map((winner) => players[winner]?.name).join(t('separator'));
    return [t('prompt.over'), t('log.won', { names, count: view.winners.length })];
  }
  if (view.turn !== seat || props.still)
    return [t(`waiting.${view.phase}`, { name: players[view.turn]?.name }), last];
  if (turn.underway) return [t(`underway.${turn.underway.kind}`)];
  if (view.phase === 'returning') {
    const excess = total(view.seats[seat]?.tokens ?? turn.picked) - view.token_limit;
    return [t('prompt.return', { count: excess }), t('prompt.returnHint')];
  }
  if (view.phase === 'choosing') return [t('prompt.noble'), t('prompt.nobleHint')];
  if (choices[0]?.kind === 'pass') return [t('prompt.stuck'), t('prompt.stuckHint')];
  if (total(turn.picked) > 0) {
    const excess = turn.ready?.excess;
    return [
      t('prompt.taking'),
      excess
        ? t('prompt.excess', { count: excess })
        : turn.ready
          ? undefined
          : t('prompt.takeHint'),
    ];
  }
  return [
    t(view.final_round ? 'prompt.lastTurn' : 'prompt.yourTurn'),
    view.round > HINTED_ROUNDS && last ? last : t('prompt.hint'),
  ];
}

export function Dock(props: DockProps) {
  const { t } = useTranslation('gems');
  const { view, seat, choices, turn } = props;
  const { subject, ready, picked } = turn;
  const [headline, detail] = wording(t, props);
  const pass = choices.find(({ kind }) => kind === 'pass');
  const begun = total(picked) > 0 || turn.pickedNoble !== undefined;

  return (
    <section
      ref={turn.dock}
      tabIndex={-1}
      className={clsx(
        styles.dock,
        seat !== null && view.turn === seat && !props.still && styles.mine,
      )}
      aria-label={t('prompt.title')}
    >
      {subject?.offer && <CardPanel key={subject.offer.face.id} {...props} offer={subject.offer} />}
      {subject?.deck && <DeckPanel key={subject.deck} {...props} tier={subject.deck} />}
      {!subject && (
        <>
          <div className={styles.words}>
            <p className={styles.headline}>
              <span>{headline}</span>
              <Stones tokens={picked} />
            </p>
            {turn.objection ? (
              <p role="alert" className={styles.objection}>
                {t(turn.objection)}
              </p>
            ) : (
              <p className={styles.detail}>{detail}</p>
            )}
          </div>
          {begun && (
            <>
              <Button variant="brass" disabled={!ready} onClick={() => ready && turn.send(ready)}>
                {t(`confirm.${view.phase}`)}
              </Button>
              <IconButton
                icon={X}
                variant="glass"
                label={t('actions.clear')}
                onClick={turn.cancel}
              />
            </>
          )}
          {pass && (
            <Button variant="brass" onClick={() => turn.send(pass)}>
              {t('actions.pass')}
            </Button>
          )}
        </>
      )}
    </section>
  );
}
