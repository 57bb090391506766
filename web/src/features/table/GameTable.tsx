import { Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useAlert } from '../../api/community';
import { ErrorBoundary } from '../../app/ErrorBoundary';
import { useGameText } from '../../games/catalog';
import { Dialog, Loading, useMediaQuery, usePreferences, useTitle } from '../../ui';
import { SeatClocks } from '../../ui/Clock';
import { ChatTabs, EmoteShower, useTableChat } from '../chat/TableChat';
import type { RoomProps } from '../room/seating';
import { RulesDialog } from '../setup/GameRules';
import { Announcer } from './Announcer';
import { Banner } from './Banner';
import { Curtain, useSharedDevice } from './Curtain';
import styles from './GameTable.module.css';
import type { LiveTable, TableState } from './live';
import type { AroundProps } from './occasions';
import { Panel } from './Panel';
import { ResultDialog } from './ResultDialog';
import { useScene } from './scene';
import { TableMenu } from './TableMenu';
import { type Overlay, TopBar } from './TopBar';
import { useNews } from './useNews';
import { useSounds } from './useSounds';

const NO_CHOICES: readonly unknown[] = [];

function Bare({ children }: AroundProps) {
  return children();
}

interface GameTableProps extends RoomProps {
  frame: NonNullable<TableState['frame']>;
  state: TableState;
  live: LiveTable;
}

/** A game being played or just finished: the board, and all that surrounds it. */
export function GameTable({ game, room, frame, state, live }: GameTableProps) {
  const { t } = useTranslation('table');
  const { name } = useGameText(game.entry);
  const { confirmMoves } = usePreferences();
  const scene = useScene({ game, room }, frame.view, state);
  const { module, seat, players, teamNames } = scene;
  const { covered, uncover } = useSharedDevice(scene, state, live);
  const roomy = useMediaQuery('(width >= 1000px)');
  const [overlay, setOverlay] = useState<Overlay | null>(null);
  const [resultSeen, setResultSeen] = useState(false);
  const close = () => setOverlay(null);

  // The result waits until the last move has been seen.
  const over = room.status === 'over' && state.resting;
  const showResult = over && (overlay === 'result' || (!resultSeen && !overlay));
  const chat = useTableChat(room);
  const turnInTitle = useAlert('title');
  useTitle(state.myTurn && turnInTitle ? `${t('yourTurnTitle')} · ${name}` : name);
  useSounds(scene, state, over);
  useNews(scene, state);

  const { Around = Bare } = scene.occasion;
  const board: AroundProps['children'] = (changes) => (
    <SeatClocks value={scene.readings}>
      <ErrorBoundary resetKey={frame.number}>
        <Suspense fallback={<Loading />}>
          <module.Board
            // Where seats keep secrets, nothing of one seat's board may linger for the next.
            key={game.secrets ? seat : undefined}
            {...{ seat, players, teamNames, confirmMoves }}
            view={frame.view}
            events={frame.events}
            seq={frame.number}
            choices={state.decision?.choices ?? NO_CHOICES}
            pending={state.pending}
            onMove={live.move}
            preview={live.preview}
            {...changes}
          />
        </Suspense>
      </ErrorBoundary>
    </SeatClocks>
  );

  return (
    <>
      <div
        className={styles.table}
        data-testid="table"
        data-status={over ? 'over' : 'playing'}
        data-seat={seat ?? 'none'}
        data-frame={frame.number}
        data-decision={state.decision?.id ?? ''}
      >
        <TopBar
          name={name}
          scene={scene}
          state={state}
          over={over}
          hasPanel={roomy || covered}
          unread={chat.unread}
          onMove={covered ? undefined : live.move}
          onSkip={live.skip}
          onOpen={setOverlay}
        />
        <main className={styles.board}>
          {covered ? (
            <Curtain scene={scene} onReady={uncover} />
          ) : (
            <Around scene={scene} state={state} onMove={live.move}>
              {board}
            </Around>
          )}
          <Banner scene={scene} state={state} />
          <EmoteShower chat={chat} />
        </main>
        {roomy && !covered && (
          <aside className={styles.side} aria-label={t('panel')}>
            <ChatTabs room={room} chat={chat}>
              <Panel scene={scene} log={state.log} />
            </ChatTabs>
          </aside>
        )}
        {!covered && <Announcer key={seat} scene={scene} log={state.log} myTurn={state.myTurn} />}
      </div>
      <Dialog
        open={overlay === 'log' && !roomy && !covered}
        size="drawer"
        title={t('panel')}
        onClose={close}
      >
        <ChatTabs drawer room={room} chat={chat}>
          <Panel scene={scene} log={state.log} />
        </ChatTabs>
      </Dialog>
      {overlay === 'rules' && <RulesDialog entry={game.entry} onClose={close} />}
      {overlay === 'menu' && (
        <TableMenu scene={scene} mayTakeBack={state.mayTakeBack} onClose={close} />
      )}
      {showResult && (
        <ResultDialog
          scene={scene}
          onClose={() => {
            setResultSeen(true);
            close();
          }}
        />
      )}
    </>
  );
}
