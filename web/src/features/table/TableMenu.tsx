import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { Confirm, Dialog, Section, Stack, Switch } from '../../ui';
import { Invitation } from '../room/Invitation';
import { actOrExplain, useIsHost } from '../room/seating';
import { SettingsForm } from '../settings/SettingsForm';
import { OptionsSummary } from '../setup/OptionsForm';
import { LookingBack } from './LookingBack';
import type { Scene } from './scene';
import { type Parting, TableActions } from './TableActions';

interface TableMenuProps {
  scene: Scene;
  mayTakeBack: boolean;
  onClose(): void;
}

export function TableMenu({ scene, mayTakeBack, onClose }: TableMenuProps) {
  const { t } = useTranslation(['table', 'room', 'settings']);
  const { game, room, seat } = scene;
  const [parting, setParting] = useState<Parting | null>(null);
  const isHost = useIsHost(room) && !room.occasion;
  const navigate = useNavigate();

  const part = async () => {
    if (parting === 'resign') await actOrExplain(room, { type: 'resign', seat });
    else if (await actOrExplain(room, { type: 'leave' })) await navigate('/');
  };

  if (parting) {
    // Where a game has resigning, to leave it is to resign.
    return (
      <Confirm
        title={t(`${parting}.title`)}
        text={t(game.can_resign ? 'resign.text' : 'leave.text')}
        action={t(`${parting}.action`)}
        onConfirm={() => void part()}
        onClose={onClose}
      />
    );
  }
  return (
    <Dialog title={t('menu')} onClose={onClose}>
      {seat !== null && room.status === 'playing' && (
        <TableActions
          scene={scene}
          mayTakeBack={mayTakeBack}
          onPart={setParting}
          onDone={onClose}
        />
      )}
      <LookingBack scene={scene} />
      <Section open title={t('settings:title')}>
        <SettingsForm />
      </Section>
      <Section title={t('room:settings')}>
        <OptionsSummary game={game} options={room.options} clock={room.clock} />
      </Section>
      {(isHost || (room.code && room.spectators)) && (
        <Section title={t('spectators')}>
          <Stack>
            {isHost && (
              <Switch
                label={t('room:spectators')}
                help={t('room:spectatorsHelp')}
                checked={room.spectators}
                onChange={(spectators) => void actOrExplain(room, { type: 'settings', spectators })}
              />
            )}
            {room.code && room.spectators && <Invitation code={room.code} />}
          </Stack>
        </Section>
      )}
    </Dialog>
  );
}
