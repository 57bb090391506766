import { Flag, Handshake, LogOut } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { Button, Confirm, Dialog, Section, Stack, Switch } from '../../ui';
import { Invitation } from '../room/Invitation';
import { actOrExplain, useIsHost } from '../room/seating';
import { SettingsForm } from '../settings/Settings';
import { OptionsSummary } from '../setup/OptionsForm';
import type { Scene } from './scene';
import styles from './TableMenu.module.css';

export function TableMenu({
  scene: { game, room, seat },
  onClose,
}: {
  scene: Scene;
  onClose(): void;
}) {
  const { t } = useTranslation(['table', 'room', 'settings']);
  const [asking, setAsking] = useState<'resign' | 'leave' | null>(null);
  const isHost = useIsHost(room);
  const navigate = useNavigate();
  const playing = seat !== null && room.status === 'playing';

  // Bots never agree to one.
  const mayOfferDraw =
    game.can_draw && room.draw_offer == null && !room.seats.some(({ bot }) => bot);

  const actions = {
    resign: () => actOrExplain(room, { type: 'resign', seat }),
    leave: async () => (await actOrExplain(room, { type: 'leave' })) && navigate('/'),
  };
  const offerDraw = () => {
    onClose();
    void actOrExplain(room, { type: 'draw', seat, agree: true });
  };

  if (asking) {
    return (
      <Confirm
        title={t(`${asking}.title`)}
        text={t(game.can_resign ? 'resign.text' : 'leave.text')}
        action={t(`${asking}.action`)}
        onConfirm={() => void actions[asking]()}
        onClose={onClose}
      />
    );
  }
  return (
    <Dialog title={t('menu')} onClose={onClose}>
      {playing && (
        <div className={styles.actions}>
          {mayOfferDraw && (
            <Button icon={Handshake} onClick={offerDraw}>
              {t('offerDraw')}
            </Button>
          )}
          {game.can_resign && (
            <Button icon={Flag} onClick={() => setAsking('resign')}>
              {t('resign.action')}
            </Button>
          )}
          <Button icon={LogOut} onClick={() => setAsking('leave')}>
            {t('leave.action')}
          </Button>
        </div>
      )}
      <Section open title={t('settings:title')}>
        <SettingsForm />
      </Section>
      <Section title={t('room:settings')}>
        <OptionsSummary game={game} options={room.options} />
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
