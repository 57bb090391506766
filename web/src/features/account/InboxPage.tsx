import { useQuery } from '@tanstack/react-query';
import { Inbox } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { answerOf, api } from '../../api/client';
import { ApiError } from '../../api/errors';
import { Loaded } from '../../app/Loaded';
import { NotFound } from '../../app/NotFound';
import { Block, Empty, Page } from '../../ui';
import styles from './AccountPage.module.css';

/** The mail that `--mail-inbox` has kept. */
export default function InboxPage() {
  const { t } = useTranslation('account');
  const inbox = useQuery({
    queryKey: ['inbox'],
    queryFn: () => answerOf(api.GET('/api/inbox')),
    refetchInterval: ({ state }) => state.data !== undefined && 2000,
  });
  if (inbox.error instanceof ApiError && inbox.error.status === 404) return <NotFound />;
  return (
    <Page narrow title={t('inbox.title')} lead={t('inbox.lead')}>
      <Loaded query={inbox}>
        {({ mails }) =>
          mails.length === 0 ? (
            <Empty icon={Inbox} text={t('inbox.empty')} />
          ) : (
            mails.map(({ to, subject, text }, index) => (
              <Block
                raised
                key={mails.length - index}
                title={subject}
                aside={<p className={styles.detail}>{t('inbox.to', { email: to })}</p>}
              >
                <pre className={styles.mail}>{text}</pre>
              </Block>
            ))
          )
        }
      </Loaded>
    </Page>
  );
}
