import { useQuery } from '@tanstack/react-query';
import { KeyRound, MailPlus, Ticket } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { answerOf, api } from '../../api/client';
import type { components } from '../../api/schema.gen';
import { usePolicy } from '../../api/session';
import { Loaded } from '../../app/Loaded';
import { Avatar, Block, Button, Empty, LinkButton } from '../../ui';
import { momentText } from '../chat/Moment';
import { InviteDialog } from './LinkDialogs';
import styles from './Panels.module.css';
import { Line } from './parts';
import { change, CONSOLE_KEY } from './queries';

type Outstanding = components['schemas']['OutstandingLink'];

export default function Links() {
  const { t } = useTranslation(['console', 'account']);
  const [inviting, setInviting] = useState(false);
  const registration = usePolicy()?.registration ?? 'open';
  const list = useQuery({
    queryKey: [CONSOLE_KEY, 'links'],
    queryFn: async () => (await answerOf(api.GET('/api/console/links'))).links,
  });
  const invite = (
    <Button size="small" variant="primary" icon={MailPlus} onClick={() => setInviting(true)}>
      {t('links.invite')}
    </Button>
  );
  const findPerson = (
    <LinkButton size="small" icon={KeyRound} to="/console/people">
      {t('links.findPerson')}
    </LinkButton>
  );
  return (
    <Loaded query={list}>
      {(links) => (
        <>
          <Block raised title={t('links.invitations')} aside={invite}>
            <p className={styles.soft}>{t(`links.registration.${registration}`)}</p>
            <List links={links.filter(({ account }) => !account)} none={t('links.noInvitations')} />
            {inviting && <InviteDialog onClose={() => setInviting(false)} />}
          </Block>
          <Block raised title={t('links.resets')} aside={findPerson}>
            <List links={links.filter(({ account }) => account)} none={t('links.noResets')} />
          </Block>
        </>
      )}
    </Loaded>
  );
}

function List({ links, none }: { links: Outstanding[]; none: string }) {
  const { t } = useTranslation('console');
  const withdraw = (id: string) =>
    change(api.DELETE('/api/console/links/{id}', { params: { path: { id } } }));
  if (links.length === 0) return <Empty icon={Ticket} text={none} />;
  return (
    <ul className={styles.list}>
      {links.map(({ id, account, note, expires_at }) => (
        <Line
          key={id}
          art={account && <Avatar player={account} size={38} />}
          title={<bdi>{account?.name ?? (note || t('links.unnamed'))}</bdi>}
          detail={t('links.until', { time: momentText(expires_at) })}
        >
          <Button size="small" onClick={() => void withdraw(id)}>
            {t('links.withdraw')}
          </Button>
        </Line>
      ))}
    </ul>
  );
}
