import { useQuery } from '@tanstack/react-query';
import {
  Ellipsis,
  MessageCircle,
  MessagesSquare,
  Swords,
  UserPlus,
  UsersRound,
} from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { type Circle, type Friend, type Person, useCircle } from '../../api/community';
import { sessionQuery, usePolicy } from '../../api/session';
import { Loaded } from '../../app/Loaded';
import {
  Block,
  Button,
  Dialog,
  Empty,
  IconButton,
  LinkButton,
  Page,
  useMediaQuery,
} from '../../ui';
import { Chat } from '../chat/Chat';
import { ChatCard } from '../chat/ChatCard';
import { useChat } from '../chat/useChat';
import { Count } from '../notifications/Count';
import { befriend, type Tie, tieTo, unblock, unfriend } from './actions';
import { Challenge } from './Challenge';
import styles from './Friends.module.css';
import { PersonMenu } from './PersonMenu';
import { PersonRow, Presence, Rows } from './PersonRow';
import { Search } from './Search';

export default function FriendsPage() {
  const { t } = useTranslation(['friends', 'chat']);
  const circle = useCircle();
  return (
    <Page title={t('title')} lead={t('lead')}>
      <Loaded query={useQuery(sessionQuery)}>
        {({ me }) =>
          me && !me.user.guest ? (
            <Loaded query={circle}>{(circle) => <MyCircle circle={circle} />}</Loaded>
          ) : (
            <>
              <WhyAnAccount />
              {circle.data && <TieList circle={circle.data} tie="blocked" />}
            </>
          )
        }
      </Loaded>
    </Page>
  );
}

function WhyAnAccount() {
  const { t } = useTranslation('friends');
  const open = usePolicy()?.registration !== 'closed';
  return (
    <Empty icon={UsersRound} text={t('whyAnAccount')}>
      <div className={styles.buttons}>
        {open && (
          <LinkButton variant="primary" to="/register?next=/friends">
            {t('settings:menu.register')}
          </LinkButton>
        )}
        <LinkButton to="/sign-in?next=/friends">{t('settings:menu.signIn')}</LinkButton>
      </div>
    </Empty>
  );
}

function MyCircle({ circle }: { circle: Circle }) {
  const { t } = useTranslation('friends');
  const [address, setAddress] = useSearchParams();
  const roomy = useMediaQuery('(width >= 900px)');
  const partner = circle.friends.find(({ user }) => user.id === address.get('with'))?.user;
  const talkTo = (person?: Person) =>
    setAddress(person ? { with: person.id } : {}, { replace: true });

  return (
    <div className={styles.circle}>
      <div className={styles.lists}>
        <TieList circle={circle} tie="incoming" />
        <Block raised title={t('yours')}>
          {circle.friends.length === 0 ? (
            <p className={styles.hint}>{t('none')}</p>
          ) : (
            <Rows>
              {circle.friends.map((friend) => (
                <FriendRow
                  key={friend.user.id}
                  friend={friend}
                  onChat={() => talkTo(friend.user)}
                />
              ))}
            </Rows>
          )}
        </Block>
        <Block raised title={t('find')}>
          <Search>{(person) => <TieButtons person={person} tie={tieTo(person, circle)} />}</Search>
        </Block>
        <TieList circle={circle} tie="outgoing" />
        <TieList circle={circle} tie="blocked" />
      </div>
      {partner ? (
        <FriendChat key={partner.id} friend={partner} roomy={roomy} onClose={() => talkTo()} />
      ) : (
        roomy && <Empty icon={MessagesSquare} text={t('chooseChat')} />
      )}
    </div>
  );
}

function FriendRow({
  friend: { user, online, unread },
  onChat,
}: {
  friend: Friend;
  onChat(): void;
}) {
  const { t } = useTranslation('friends');
  const [open, setOpen] = useState<'challenge' | 'menu' | null>(null);
  const close = () => setOpen(null);
  return (
    <PersonRow person={user} detail={<Presence online={online} />}>
      <Button size="small" icon={MessageCircle} onClick={onChat}>
        {t('chat')}
        <Count of={unread} />
      </Button>
      <Button size="small" icon={Swords} onClick={() => setOpen('challenge')}>
        {t('challenge')}
      </Button>
      <IconButton
        size="small"
        icon={Ellipsis}
        label={t('more', { name: user.name })}
        aria-haspopup="dialog"
        onClick={() => setOpen('menu')}
      />
      {open === 'challenge' && <Challenge friend={user} onClose={close} />}
      {open === 'menu' && <PersonMenu person={user} onClose={close} />}
    </PersonRow>
  );
}

function FriendChat({
  friend,
  roomy,
  onClose,
}: {
  friend: Person;
  roomy: boolean;
  onClose(): void;
}) {
  const chat = useChat(`friend:${friend.id}`);
  return roomy ? (
    <ChatCard title={friend.name} chat={chat} className={styles.talk} />
  ) : (
    <Dialog size="drawer" title={<bdi>{friend.name}</bdi>} onClose={onClose}>
      <Chat chat={chat} />
    </Dialog>
  );
}

function TieList({ circle, tie }: { circle: Circle; tie: 'incoming' | 'outgoing' | 'blocked' }) {
  const { t } = useTranslation('friends');
  if (circle[tie].length === 0) return null;
  return (
    <Block raised title={t(`lists.${tie}`)}>
      <Rows>
        {circle[tie].map((person) => (
          <PersonRow key={person.id} person={person}>
            <TieButtons person={person} tie={tie} />
          </PersonRow>
        ))}
      </Rows>
    </Block>
  );
}

function TieButtons({ person, tie }: { person: Person; tie: Tie }) {
  const { t } = useTranslation('friends');
  const [menu, setMenu] = useState(false);
  const button = (label: string, deed: typeof befriend, look?: object) => (
    <Button size="small" onClick={() => void deed(person)} {...look}>
      {t(label)}
    </Button>
  );
  return (
    <>
      {tie === 'none' && button('add', befriend, { icon: UserPlus })}
      {tie === 'friend' && <small>{t('already')}</small>}
      {tie === 'incoming' && button('accept', befriend, { variant: 'primary' })}
      {tie === 'incoming' && button('decline', unfriend)}
      {tie === 'outgoing' && button('withdraw', unfriend)}
      {tie === 'blocked' && button('unblock', unblock)}
      <IconButton
        size="small"
        icon={Ellipsis}
        label={t('more', { name: person.name })}
        aria-haspopup="dialog"
        onClick={() => setMenu(true)}
      />
      {menu && <PersonMenu person={person} onClose={() => setMenu(false)} />}
    </>
  );
}
