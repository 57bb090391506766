import { Suspense } from 'react';
import { ErrorBoundary } from '../../app/ErrorBoundary';
import { Loading } from '../../ui';
import type { Cast } from './cast';
import styles from './Stage.module.css';

const NOTHING: readonly never[] = [];
const ignore = () => undefined;
const noPreview = () => Promise.resolve(null);

interface StillBoardProps {
  cast: Cast;
  view: unknown;
  /** To animate. */
  events?: readonly unknown[];
  seq: number;
  seat: number | null;
}

/** A game's real board, on which nothing can be played. */
export function StillBoard({ cast, view, events = NOTHING, seq, seat }: StillBoardProps) {
  const { module, players, teamNames } = cast;
  return (
    <div className={styles.board}>
      <ErrorBoundary resetKey={seq}>
        <Suspense fallback={<Loading />}>
          <module.Board
            key={seat}
            {...{ view, events, seq, seat, players, teamNames }}
            still
            choices={NOTHING}
            pending={NOTHING}
            confirmMoves={false}
            onMove={ignore}
            preview={noPreview}
          />
        </Suspense>
      </ErrorBoundary>
    </div>
  );
}
