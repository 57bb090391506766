import { Armchair, Plus } from 'lucide-react';
import { Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Game, useGames, useLobby } from '../../api/queries';
import type { Summary } from '../../api/types';
import { Loaded } from '../../app/Loaded';

import { Block, Button, Empty, Page } from '../../ui';
import { BesideLobbyChat } from '../chat/ChatCard';
import { NewTableDialog } from '../setup/NewTableDialog';
import { usualPlan } from '../setup/plan';
import { GameFilter } from './GameFilter';
import { GamePicker } from './GamePicker';
import { JoinForm } from './JoinForm';
import styles from './LobbyPage.module.css';
import { TableList } from './TableList';

export default function LobbyPage() {
  const { t } = useTranslation(['lobby', 'clock']);
  const games = useGames().data ?? [];
  const lobby = useLobby();
  const [filter, setFilter] = useState('');
  const [opening, setOpening] = useState<Game | 'any' | null>(null);
  const withStatus = (tables: Summary[], status: Summary['status']) =>
    tables.filter((table) => table.status === status && (!filter || table.game === filter));
  const running = withStatus(lobby.data ?? [], 'playing');

  const tools = (
    <div className={styles.tools}>
      <GameFilter label={t('filter')} value={filter} onChange={setFilter} />
      <Button
        variant="primary"
        icon={Plus}
        onClick={() => setOpening(games.find(({ id }) => id === filter) ?? 'any')}
      >
        {t('newTable')}
      </Button>
    </div>
  );

  return (
    <Page title={t('title')} lead={t('lead')} aside={<JoinForm />}>
      <BesideLobbyChat>
        <Block title={t('open')} aside={tools}>
          <Loaded query={lobby}>
            {(tables) => {
              const waiting = withStatus(tables, 'waiting');
              return waiting.length > 0 ? (
                <TableList tables={waiting} />
              ) : (
                <Empty icon={Armchair} text={t('noneOpen')} />
              );
            }}
          </Loaded>
        </Block>
        {running.length > 0 && (
          <Block title={t('running')}>
            <TableList tables={running} />
          </Block>
        )}
      </BesideLobbyChat>
      {opening === 'any' && <GamePicker onPick={setOpening} onClose={() => setOpening(null)} />}
      {opening && opening !== 'any' && (
        <Suspense>
          <NewTableDialog
            game={opening}
            initial={{ ...usualPlan(opening), company: 'friends', listed: true }}
            onClose={() => setOpening(null)}
          />
        </Suspense>
      )}
    </Page>
  );
}
