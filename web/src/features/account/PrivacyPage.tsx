import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { sessionQuery } from '../../api/session';
import { Loaded } from '../../app/Loaded';
import { Block, Page } from '../../ui';

const PARTS = ['who', 'kept', 'seen', 'honours', 'community', 'gold', 'browser', 'mail', 'yours'];

/** A feature that keeps or sends anything new about people must keep these texts true. */
export default function PrivacyPage() {
  const { t } = useTranslation('account');
  return (
    <Page narrow title={t('privacy.title')} lead={t('privacy.lead')}>
      <Loaded query={useQuery(sessionQuery)}>
        {({ site: { policy } }) =>
          PARTS.filter((part) => part !== 'mail' || policy.mail).map((part) => (
            <Block key={part} title={t(`privacy.${part}.title`)}>
              <p>{t(`privacy.${part}.text`, { days: policy.session_days })}</p>
            </Block>
          ))
        }
      </Loaded>
    </Page>
  );
}
