import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Navigate, useParams } from 'react-router';
import { ApiError } from '../../api/errors';
import { joinTable } from '../../api/tables';
import { Loaded } from '../../app/Loaded';
import { NotFound } from '../../app/NotFound';
import { readCode } from './code';

/** Where an invitation leads: it takes a seat and moves on to the table. */
export default function JoinPage() {
  const { t } = useTranslation('lobby');
  const code = readCode(useParams().code ?? '');
  // Joining twice is harmless, so it can be a query and be retried.
  const joined = useQuery({
    queryKey: ['join', code],
    queryFn: () => joinTable(code),
    enabled: code !== '',
    gcTime: 0,
    refetchOnWindowFocus: false,
  });

  if (code === '') return <NotFound title={t('joinTitle')} reason={t('joinLead')} />;
  if (joined.error instanceof ApiError && joined.error.status === 404) {
    return <NotFound title={t('noSuchCode')} reason={t('noSuchCodeLead')} />;
  }
  return <Loaded query={joined}>{({ id }) => <Navigate replace to={`/t/${id}`} />}</Loaded>;
}
