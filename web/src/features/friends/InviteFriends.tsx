import { Check, UserPlus } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Person, useCircle } from '../../api/community';
import { useMe } from '../../api/session';
import type { Room } from '../../api/types';
import { Loaded } from '../../app/Loaded';
import { Button, Dialog, LinkButton, Stack } from '../../ui';
import { peopleAt } from '../chat/TableChat';
import { invite } from './actions';
import { PersonRow, Presence, Rows } from './PersonRow';

/** The waiting room's way to call friends to the table. */
export function InviteFriends({ room }: { room: Room }) {
  const { t } = useTranslation('friends');
  const guest = useMe()?.user.guest ?? true;
  const circle = useCircle();
  const [open, setOpen] = useState(false);
  const [invited, setInvited] = useState<string[]>([]);
  const here = peopleAt(room).map(({ id }) => id);
  const call = async (friend: Person) => {
    if (await invite(friend, room.id)) setInvited((old) => [...old, friend.id]);
  };

  return (
    <>
      <Button icon={UserPlus} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('invite.title')}
      </Button>
      <Dialog open={open} title={t('invite.title')} onClose={() => setOpen(false)}>
        <Loaded query={circle}>
          {({ friends }) =>
            friends.length === 0 ? (
              <Stack>
                <p>{t(guest ? 'whyAnAccount' : 'invite.none')}</p>
                <LinkButton to="/friends">{t('find')}</LinkButton>
              </Stack>
            ) : (
              <Rows>
                {friends.map(({ user, online }) => (
                  <PersonRow key={user.id} person={user} detail={<Presence online={online} />}>
                    {here.includes(user.id) ? (
                      <small>{t('invite.here')}</small>
                    ) : invited.includes(user.id) ? (
                      <Button size="small" icon={Check} aria-disabled>
                        {t('invite.sent')}
                      </Button>
                    ) : (
                      <Button size="small" variant="primary" onClick={() => void call(user)}>
                        {t('invite.action')}
                      </Button>
                    )}
                  </PersonRow>
                ))}
              </Rows>
            )
          }
        </Loaded>
      </Dialog>
    </>
  );
}
