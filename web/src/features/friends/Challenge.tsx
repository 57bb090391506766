import { Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Person } from '../../api/community';
import type { Game } from '../../api/queries';
import { toast } from '../../ui';
import { GamePicker } from '../lobby/GamePicker';
import { NewTableDialog } from '../setup/NewTableDialog';
import { usualPlan } from '../setup/plan';
import { invite } from './actions';

/** Opens a private table of a chosen game, and invites a friend to it. */
export function Challenge({ friend, onClose }: { friend: Person; onClose(): void }) {
  const { t } = useTranslation('friends');
  const [game, setGame] = useState<Game | null>(null);
  if (!game) return <GamePicker onPick={setGame} onClose={onClose} />;

  const inviteTo = async (table: string) => {
    if (await invite(friend, table)) toast(t('done.invite', { name: friend.name }), 'news');
  };
  return (
    <Suspense>
      <NewTableDialog
        game={game}
        initial={{ ...usualPlan(game), company: 'friends', seats: Math.max(2, game.players.min) }}
        onOpened={(table) => void inviteTo(table)}
        onClose={onClose}
      />
    </Suspense>
  );
}
