import clsx from 'clsx';
import type { TFunction } from 'i18next';
import { RotateCcw, RotateCw, TriangleAlert, X, Zap } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, Icon, IconButton } from '../../ui';
import { PieceIcon } from './art/PieceArt';
import styles from './Console.module.css';
import type { Draft } from './draft';
import type { Preview, Seat, View } from './types.gen';
import type { Composer, SnellProps } from './useComposer';
import {
  actionText,
  destructionText,
  facingName,
  isShared,
  moverName,
  piecesText,
  resultText,
  sideName,
} from './words';

interface ConsoleProps extends SnellProps {
  composer: Composer;
  flipped: boolean;
  className?: string;
  onFire(): void;
  onCancel(): void;
  /** Buttons for the board as a whole, shown while nothing is held. */
  children: ReactNode;
}

/** Says what has happened and what can be done, and holds the buttons that finish a move. */
export function Console(props: ConsoleProps) {
  const { view, composer, className, onFire, onCancel, children } = props;
  const { t } = useTranslation('snell');
  const verdictId = useId();
  const { held, piece, draft, preview } = composer;
  const verdict = draft && verdictOf(t, preview, view.turn ?? 0);

  return (
    <section aria-label={t('console')} className={clsx(styles.console, className)}>
      <div className={styles.words}>
        <h2>{headline(t, props)}</h2>
        {!held && <Situation {...props} />}
        {held && !draft && (
          <p>{t(piece ? `hints.${view.variant}.${piece.kind}` : 'hints.reserve')}</p>
        )}
        <div id={verdictId} aria-live="polite">
          {verdict && (
            <p className={clsx(styles.verdict, styles[verdict.tone])}>
              <Icon of={verdict.tone === 'danger' ? TriangleAlert : Zap} />
              {verdict.text}
            </p>
          )}
        </div>
      </div>
      {!held && <Legend seat={props.seat ?? 0} />}
      {view.turn !== null && props.seat !== null && !props.still && (
        <p className={styles.keys}>{t('keys')}</p>
      )}
      {held ? (
        <div className={styles.controls}>
          <Turning {...props} />
          <IconButton
            variant="glass"
            icon={X}
            label={t('cancel')}
            disabled={!composer.active}
            onClick={onCancel}
          />
          <Button
            className={clsx(styles.fire, verdict?.tone === 'danger' && styles.reckless)}
            variant="brass"
            icon={Zap}
            disabled={!composer.canFire}
            aria-describedby={verdictId}
            onClick={onFire}
          >
            {t(preview && !preview.ply.shot ? 'confirmSwap' : 'fire')}
          </Button>
        </div>
      ) : (
        <div className={styles.controls}>
          <span className={styles.count}>{moveCount(t, view)}</span>
          {children}
        </div>
      )}
    </section>
  );
}

function moveCount(t: TFunction, { plies, ply_limit, turn }: View): string {
  const move = Math.max(1, Math.ceil((plies + (turn === null ? 0 : 1)) / 2));
  return t('moveCount', { move, limit: ply_limit / 2 });
}

function headline(t: TFunction, { view, seat, players, composer, still }: ConsoleProps): string {
  const { piece, draft, held } = composer;
  if (view.result) return resultText(t, view.result);
  if (view.turn === null) return '';
  if (composer.firing) return t(composer.preview?.ply.shot === null ? 'swapping' : 'firing');
  if (draft) return draftText(t, draft);
  if (piece) return t('holding', { kind: t(`kinds.${piece.kind}`), square: piece.square });
  if (held) return t('placing');
  if (still || isShared(players) || seat === null)
    return t('toMove', { side: sideName(t, view.turn) });
  return seat === view.turn ? t('yourMove') : t('waitingFor', { name: players[view.turn]?.name });
}

function draftText(t: TFunction, draft: Draft): string {
  return t(`drafts.${draft.type === 'rotate' ? draft.sense : draft.type}`, { ...draft });
}

/** The last move, and what the player can do about it. */
function Situation({ view, players, composer }: ConsoleProps) {
  const { t } = useTranslation('snell');
  const { action, shot } = view.last ?? {};
  const destroyed = shot?.hits.map(({ piece }) => piece) ?? [];
  const hint = composer.free.length > 0 ? 'hints.placeOrMove' : 'hints.move';
  return (
    <>
      {!action && !view.result && <p className={styles.lastMove}>{t('goal')}</p>}
      {action && (
        <p className={clsx(styles.lastMove, destroyed.length > 0 && styles.minor)}>
          {actionText(t, moverName(t, players, action.piece.seat), action)}
        </p>
      )}
      {destroyed.length > 0 && <p className={styles.lastMove}>{destructionText(t, destroyed)}</p>}
      {view.occurrences > 1 && !view.result ? (
        <p className={styles.caution}>{t('repeated')}</p>
      ) : (
        composer.active && <p>{t(hint)}</p>
      )}
    </>
  );
}

/** What the colours on a piece mean, where there is room to say so. */
function Legend({ seat }: { seat: Seat }) {
  const { t } = useTranslation('snell');
  return (
    <ul className={styles.legend}>
      {(['triangle', 'protector'] as const).map((kind) => (
        <li key={kind}>
          <PieceIcon figure={{ seat, kind, quarters: 0 }} size={24} />
          {t(`legend.${kind}`)}
        </li>
      ))}
    </ul>
  );
}

/** The four facings of a Triangle being placed, or the two senses in which a piece turns. */
function Turning({ view, composer, flipped }: ConsoleProps) {
  const { t } = useTranslation('snell');
  const { draft, piece, rotations, active } = composer;
  if (draft?.type === 'place') {
    // In the order of the corners that they face on the screen.
    const order = [3, 0, 1, 2].map((quarters) => (quarters + (flipped ? 2 : 0)) % 4);
    return (
      <div className={styles.turning}>
        {order.map((quarters) => {
          const figure = { seat: view.turn ?? 0, kind: 'triangle', quarters } as const;
          return (
            <Button
              key={quarters}
              variant="glass"
              aria-label={t('face', { facing: facingName(t, figure) })}
              aria-pressed={draft.quarters === quarters}
              disabled={!active}
              onClick={() => composer.place(draft.to, quarters)}
            >
              <PieceIcon figure={figure} flipped={flipped} size={28} />
            </Button>
          );
        })}
      </div>
    );
  }
  return (
    <div className={styles.turning}>
      {piece &&
        piece.kind !== 'king' &&
        (['ccw', 'cw'] as const).map((sense) => (
          <IconButton
            key={sense}
            variant="glass"
            icon={sense === 'cw' ? RotateCw : RotateCcw}
            label={t(`rotate.${sense}`)}
            aria-pressed={draft?.type === 'rotate' && draft.sense === sense}
            disabled={!rotations.includes(sense)}
            onClick={() => composer.rotate(sense)}
          />
        ))}
    </div>
  );
}

interface Verdict {
  tone: 'plain' | 'good' | 'danger';
  text: string;
}

function verdictOf(t: TFunction, preview: Preview | null | undefined, mover: Seat): Verdict {
  if (!preview)
    return { tone: 'plain', text: t(`verdicts.${preview === null ? 'unknown' : 'tracing'}`) };
  const { ply, result } = preview;
  if (result?.winner === mover) return { tone: 'good', text: t('verdicts.wins') };
  if (result?.reason === 'king') return { tone: 'danger', text: t('verdicts.loses') };
  if (result) return { tone: 'danger', text: t(`verdicts.${result.reason}`) };
  if (!ply.shot) return { tone: 'plain', text: t('verdicts.noShot') };
  const hit = ply.shot.hits.map(({ piece }) => piece);
  const pieces = piecesText(t, hit);
  if (hit.some(({ seat }) => seat === mover))
    return { tone: 'danger', text: t('verdicts.own', { pieces }) };
  if (hit.length > 0) return { tone: 'good', text: t('verdicts.hits', { pieces }) };
  return { tone: 'plain', text: t('verdicts.nothing') };
}
