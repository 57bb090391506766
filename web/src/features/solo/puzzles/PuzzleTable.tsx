import clsx from 'clsx';
import { BookOpen, ChevronLeft, ChevronRight, Lightbulb, RotateCcw } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useMe } from '../../../api/session';
import { useGameModule } from '../../../games/catalog';
import type { GameEntry, Player } from '../../../games/types';
import { Button, IconButton, LinkButton, playSound, usePreferences, useTitle } from '../../../ui';
import { RulesDialog } from '../../setup/GameRules';
import table from '../../table/GameTable.module.css';
import bar from '../../table/TopBar.module.css';
import { useWording } from '../api';
import { POINTED_BOARD, usePointer } from '../usePointer';
import { nextUnsolved, useTiers } from './api';
import styles from './PuzzleTable.module.css';
import { type Position, useAttempt } from './useAttempt';

interface PuzzleTableProps {
  entry: GameEntry;
  id: string;
  start: Position;
  onRetry(): void;
}

/** One try at a puzzle, on the game's own board. */
export function PuzzleTable({ entry, id, start, onRetry }: PuzzleTableProps) {
  const { t } = useTranslation(['solo', 'table', 'setup']);
  const { t: gameText } = useTranslation(entry.id);
  const word = useWording();
  const { confirmMoves } = usePreferences();
  const module = useGameModule(entry);
  const attempt = useAttempt(module, { game: entry.id, id }, start);
  const { position, frames, ready, hint } = attempt;
  const [rulesOpen, setRulesOpen] = useState(false);
  const board = useRef<HTMLElement>(null);
  const pointed = hint ? (module.pointAt?.(hint) ?? []) : [];
  usePointer(board, pointed);

  const tiers = useTiers(entry.id).data ?? [];
  const tier = tiers.find(({ puzzles }) => puzzles.some((puzzle) => puzzle.id === id));
  const name = tier
    ? `${word(tier.name)} ${tier.puzzles.findIndex((puzzle) => puzzle.id === id) + 1}`
    : '';
  useTitle(name);
  const me = useMe()?.user;
  const players: Player[] = [
    { name: t('puzzles.you'), ...me, bot: null, online: true },
    { name: t('puzzles.defender'), bot: 'expert', online: true, tint: 1 },
  ];
  const frame = frames.at(-1);
  const open = ready && position.verdict === 'open';
  const told = frames
    .slice(1)
    .flatMap(({ events, view }) =>
      events.flatMap(
        (event) => module.describe(event, { t: gameText, players, seat: 0, view })?.text ?? [],
      ),
    );

  return (
    <>
      <div className={table.table} data-testid="table" data-frame={frames.length}>
        <header className={bar.bar}>
          <LinkButton
            to={`/puzzles/${entry.id}`}
            variant="quiet"
            icon={ChevronLeft}
            className={bar.home}
            aria-label={t('puzzles.all')}
          >
            <span>{t('puzzles.short')}</span>
          </LinkButton>
          <h1>{name || word(entry.name)}</h1>
          <p role="status" className={clsx(bar.status, styles.goal)}>
            {position.verdict === 'open' &&
              t(position.line.length > 0 ? 'puzzles.left' : 'puzzles.winIn', {
                count: position.left,
              })}
          </p>
          <IconButton
            icon={Lightbulb}
            label={t('puzzles.hint')}
            disabled={!open || hint !== null}
            onClick={() => void attempt.askHint()}
          />
          <IconButton
            icon={RotateCcw}
            label={t('puzzles.restart')}
            disabled={position.line.length === 0}
            onClick={onRetry}
          />
          <IconButton
            icon={BookOpen}
            label={t('table:rules')}
            className={bar.extra}
            onClick={() => setRulesOpen(true)}
          />
        </header>
        <main ref={board} className={POINTED_BOARD}>
          {frame && (
            <module.Board
              {...{ players, confirmMoves }}
              view={frame.view}
              events={frame.events}
              seq={frames.length}
              seat={0}
              teamNames={[]}
              choices={ready ? position.choices : []}
              pending={attempt.pending}
              onMove={(move) => void attempt.play(move)}
              preview={attempt.preview}
            />
          )}
          {hint && open && (
            <div className={clsx(styles.sheet, styles.hint)}>
              <p role="alert">
                {t('puzzles.lookAt', {
                  place: pointed.map((mark) => mark.split(':')[1]).join(', ') || hint,
                })}
              </p>
              <Button size="small" onClick={() => void attempt.play(hint)}>
                {t('lessons.showMe')}
              </Button>
            </div>
          )}
          {ready && !open && (
            <Verdict
              verdict={position.verdict}
              game={entry.id}
              next={nextUnsolved(tiers, id)}
              onRetry={onRetry}
            />
          )}
          <div role="log" aria-label={t('table:announcements')} className="visually-hidden">
            {told.map((text, index) => (
              <p key={index}>{text}</p>
            ))}
          </div>
        </main>
      </div>
      {rulesOpen && <RulesDialog entry={entry} onClose={() => setRulesOpen(false)} />}
    </>
  );
}

interface VerdictProps {
  verdict: Position['verdict'];
  game: string;
  next: string | undefined;
  onRetry(): void;
}

function Verdict({ verdict, game, next, onRetry }: VerdictProps) {
  const { t } = useTranslation('solo');
  const solved = verdict === 'solved';
  const sheet = useRef<HTMLDivElement>(null);
  useEffect(() => {
    playSound(solved ? 'win' : 'refuse');
    sheet.current?.querySelector<HTMLElement>('a, button')?.focus();
  }, [solved]);
  return (
    <div
      ref={sheet}
      className={clsx(styles.sheet, styles.verdict)}
      data-solved={solved || undefined}
    >
      <p role="alert">
        <strong>{t(`puzzles.verdicts.${verdict}.title`)}</strong>{' '}
        {t(`puzzles.verdicts.${verdict}.text`)}
      </p>
      {solved ? (
        <LinkButton variant="primary" icon={ChevronRight} to={`/puzzles/${game}/${next ?? ''}`}>
          {t(next ? 'puzzles.next' : 'puzzles.all')}
        </LinkButton>
      ) : (
        <Button variant="primary" icon={RotateCcw} onClick={onRetry}>
          {t('puzzles.retry')}
        </Button>
      )}
    </div>
  );
}
