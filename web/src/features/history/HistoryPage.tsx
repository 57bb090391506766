import { useQuery } from '@tanstack/react-query';
import { FileUp, History } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { sessionQuery } from '../../api/session';
import { Loaded } from '../../app/Loaded';
import { Block, Empty, LinkButton, Page } from '../../ui';
import GameHistory from './GameHistory';

export default function HistoryPage() {
  const { t } = useTranslation('history');
  const upload = (
    <LinkButton to="/replay" variant="glass" icon={FileUp}>
      {t('openRecord')}
    </LinkButton>
  );
  return (
    <Page title={t('title')} lead={t('lead')} aside={upload}>
      <Block title={t('list')}>
        <Loaded query={useQuery(sessionQuery)}>
          {({ me }) =>
            me ? (
              <GameHistory userId={me.user.id} />
            ) : (
              <Empty icon={History} text={t('noneOfMine')} />
            )
          }
        </Loaded>
      </Block>
    </Page>
  );
}
