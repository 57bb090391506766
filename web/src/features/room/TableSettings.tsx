import { SlidersHorizontal } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Block, Button, Dialog, Stack, Switch } from '../../ui';
import { ClockField } from '../clock/ClockField';
import { OptionsForm, OptionsSummary } from '../setup/OptionsForm';
import { SeatCountField } from '../setup/PlanFields';
import { actOrExplain, type RoomProps, useIsHost } from './seating';
import styles from './WaitingRoom.module.css';

export function TableSettings({ game, room }: RoomProps) {
  const { t } = useTranslation(['room', 'setup']);
  const isHost = useIsHost(room);
  const [editing, setEditing] = useState(false);
  return (
    <Block
      raised
      title={t('settings')}
      aside={
        isHost && (
          <Button size="small" icon={SlidersHorizontal} onClick={() => setEditing(true)}>
            {t('change')}
          </Button>
        )
      }
    >
      <OptionsSummary game={game} options={room.options} clock={room.clock} />
      <p className={styles.note}>
        {t(`visibility.${room.visibility}`)} {t(room.spectators ? 'spectatorsOn' : 'spectatorsOff')}
      </p>
      {editing && isHost && (
        <SettingsDialog game={game} room={room} onClose={() => setEditing(false)} />
      )}
    </Block>
  );
}

/** Changes are saved together, as one option may only be allowed along with another. */
function SettingsDialog({ game, room, onClose }: RoomProps & { onClose(): void }) {
  const { t } = useTranslation(['room', 'setup']);
  const { options, visibility, spectators, clock } = room;
  const [draft, setDraft] = useState({
    options,
    visibility,
    spectators,
    clock,
    seats: room.seats.length,
  });
  const change = (changes: Partial<typeof draft>) => setDraft({ ...draft, ...changes });
  const save = async () => {
    // The table keeps what the form does not show, which may be as large as a whole map.
    const options = Object.fromEntries(game.options.map(({ key }) => [key, draft.options[key]]));
    if (await actOrExplain(room, { type: 'settings', ...draft, options })) onClose();
  };
  return (
    <Dialog
      title={t('settings')}
      onClose={onClose}
      actions={
        <Button variant="primary" onClick={() => void save()}>
          {t('save')}
        </Button>
      }
    >
      <Stack>
        <SeatCountField game={game} value={draft.seats} onChange={(seats) => change({ seats })} />
        <Switch
          label={t('setup:listed')}
          help={t('setup:listedHelp')}
          checked={draft.visibility === 'public'}
          onChange={(listed) => change({ visibility: listed ? 'public' : 'private' })}
        />
        <Switch
          label={t('spectators')}
          help={t('spectatorsHelp')}
          checked={draft.spectators}
          onChange={(spectators) => change({ spectators })}
        />
        <ClockField value={draft.clock} onChange={(clock) => change({ clock })} />
        <OptionsForm
          game={game}
          options={draft.options}
          onChange={(options) => change({ options })}
        />
      </Stack>
    </Dialog>
  );
}
