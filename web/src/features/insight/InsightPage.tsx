import { useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { BrainCircuit, ChevronLeft, ChevronRight, LayoutGrid, Radio } from 'lucide-react';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { type Game, useGames } from '../../api/queries';
import type { Insight, InsightCard } from '../../api/replays';
import { ensureSession } from '../../api/session';
import { Loaded } from '../../app/Loaded';
import { useGameText } from '../../games/catalog';
import { Button, Empty, IconButton, LinkButton, useTitle } from '../../ui';
import { useCast } from '../replay/cast';
import { isRefusal, Refused } from '../replay/Refused';
import { StageBar, useRoomy } from '../replay/Stage';
import stage from '../replay/Stage.module.css';
import { StillBoard } from '../replay/StillBoard';
import { WithGame } from '../setup/WithGame';
import frame from '../table/GameTable.module.css';
import { DecisionCard } from './DecisionCard';
import styles from './Insight.module.css';
import { useInsight } from './useInsight';

/** As many as the server sends. */
const PAGE = 12;

export default function InsightPage() {
  const { id = '' } = useParams();
  const games = useGames();
  // The page follows the table as a spectator would, and even a spectator is somebody.
  const visit = useQuery({
    queryKey: ['visit'],
    queryFn: ensureSession,
    gcTime: 0,
    staleTime: Infinity,
  });
  return (
    <Loaded query={visit}>
      {() => (
        <Loaded query={games}>{(games) => <Follower key={id} id={id} games={games} />}</Loaded>
      )}
    </Loaded>
  );
}

function Follower({ id, games }: { id: string; games: Game[] }) {
  const { t } = useTranslation('insight');
  const [from, setFrom] = useState<number>();
  const { query, myTurn } = useInsight(id, games, from);
  if (isRefusal(query.error)) return <Refused title={t('missing')} error={query.error} />;
  return (
    <Loaded query={query}>
      {(insight) => (
        <WithGame id={insight.table.game}>
          {(game) => (
            <Decisions {...{ game, insight, myTurn }} at={query.dataUpdatedAt} onLeaf={setFrom} />
          )}
        </WithGame>
      )}
    </Loaded>
  );
}

interface DecisionsProps {
  game: Game;
  insight: Insight;
  /** When it was fetched. */
  at: number;
  myTurn: boolean;
  onLeaf(from: number | undefined): void;
}

function Decisions({ game, insight, at, myTurn, onLeaf }: DecisionsProps) {
  const { t } = useTranslation('insight');
  const { table, status, cards, total } = insight;
  const { name } = useGameText(game.entry);
  const cast = useCast(game, table.seats.length, table);
  const roomy = useRoomy();
  const [shown, setShown] = useState<InsightCard | null>(null);
  // A phone has room for the board or for the cards.
  const [boardUp, setBoardUp] = useState(false);
  const list = useRef<HTMLDivElement>(null);
  const [newest, oldest] = [cards[0]?.number ?? 0, cards.at(-1)?.number ?? 0];
  const leaf = (from: number) => {
    onLeaf(from < total ? from : undefined);
    list.current?.scrollTo(0, 0);
  };
  useTitle(t('title', { game: name }));

  return (
    <div
      className={clsx(frame.table, !roomy && styles.narrow)}
      data-testid="insight"
      data-total={total}
    >
      <StageBar
        back={{ to: `/t/${table.id}`, label: t('table') }}
        title={t('title', { game: name })}
      >
        {myTurn && (
          <LinkButton size="small" variant="brass" to={`/t/${table.id}`}>
            {t('yourTurn')}
          </LinkButton>
        )}
        {!roomy && (
          <Button
            size="small"
            variant="glass"
            icon={boardUp ? BrainCircuit : LayoutGrid}
            onClick={() => setBoardUp(!boardUp)}
          >
            {t(boardUp ? 'decisionsShort' : 'board')}
          </Button>
        )}
      </StageBar>
      <main className={styles.main}>
        {(roomy || boardUp) && (
          <div className={stage.main}>
            <StillBoard
              cast={cast}
              view={shown?.view ?? insight.view}
              seq={shown ? -shown.number : at}
              // Only a card that has a step holds its bot's own view.
              seat={shown && shown.step !== null ? shown.seat : null}
            />
            <p className={styles.caption}>
              {shown
                ? t('before', { number: shown.number })
                : t(status === 'over' ? 'final' : 'live')}
              {shown && (
                <Button size="small" variant="glass" icon={Radio} onClick={() => setShown(null)}>
                  {t(status === 'over' ? 'toFinal' : 'toLive')}
                </Button>
              )}
            </p>
          </div>
        )}
        <section
          className={styles.decisions}
          aria-label={t('decisions')}
          hidden={!roomy && boardUp}
        >
          <header>
            <h2>{t('decisions')}</h2>
            {total > PAGE && (
              <>
                <IconButton
                  icon={ChevronLeft}
                  label={t('earlier')}
                  disabled={oldest <= 1}
                  onClick={() => leaf(oldest - 1)}
                />
                <span>{t('range', { oldest, newest, total })}</span>
                <IconButton
                  icon={ChevronRight}
                  label={t('later')}
                  disabled={newest >= total}
                  onClick={() => leaf(newest + PAGE)}
                />
              </>
            )}
          </header>
          <div ref={list}>
            {total === 0 && (
              <Empty icon={BrainCircuit} text={t(status === 'over' ? 'none' : 'noneYet')} />
            )}
            <ol>
              {cards.map((card) => (
                <DecisionCard
                  key={card.number}
                  {...{ cast, card }}
                  table={table.id}
                  shown={shown?.number === card.number}
                  onShow={() => {
                    setShown(roomy && shown?.number === card.number ? null : card);
                    setBoardUp(true);
                  }}
                />
              ))}
            </ol>
          </div>
        </section>
      </main>
    </div>
  );
}
