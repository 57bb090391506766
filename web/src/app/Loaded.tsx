import type { UseQueryResult } from '@tanstack/react-query';
import { CloudOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { errorText } from '../api/errors';
import { Button } from '../ui/Button';
import { Empty, Loading } from '../ui/Page';

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  children(data: Data): ReactNode;
}

/** Draws a query's data, or its loading or error state. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>) {
  const { t } = useTranslation('app');
  if (query.data !== undefined) return children(query.data);
  if (!query.isError) return <Loading />;
  return (
    <Empty icon={CloudOff} text={errorText(query.error)}>
      <Button onClick={() => void query.refetch()}>{t('retry')}</Button>
    </Empty>
  );
}
