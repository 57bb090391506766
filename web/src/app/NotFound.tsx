import { useTranslation } from 'react-i18next';
import { GameShelf } from '../features/home/GameShelf';
import { JoinForm } from '../features/lobby/JoinForm';
import { Block, Page } from '../ui/Page';

/** A dead end that says why, and offers the ways on. */
export function NotFound({ title, reason }: { title?: string; reason?: string }) {
  const { t } = useTranslation('app');
  return (
    <Page
      title={title ?? t('notFound.title')}
      lead={reason ?? t('notFound.lead')}
      aside={<JoinForm />}
    >
      <Block title={t('notFound.instead')}>
        <GameShelf />
      </Block>
    </Page>
  );
}
