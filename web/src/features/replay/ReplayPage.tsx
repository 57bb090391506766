import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { Loaded } from '../../app/Loaded';
import { isRefusal, Refused } from './Refused';
import { storedSource } from './source';
import { Viewer } from './Viewer';

export default function ReplayPage() {
  const { id = '' } = useParams();
  const { t } = useTranslation(['replay', 'insight', 'setup', 'room']);
  const source = useQuery({
    queryKey: ['replay', id],
    queryFn: () => storedSource(id),
    staleTime: Infinity,
    gcTime: 0,
  });
  if (isRefusal(source.error)) return <Refused title={t('missing')} error={source.error} />;
  return <Loaded query={source}>{(source) => <Viewer key={id} source={source} />}</Loaded>;
}
