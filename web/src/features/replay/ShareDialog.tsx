import { useMutation } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { answerOf, api, queryClient } from '../../api/client';
import { errorText } from '../../api/errors';
import type { Replay } from '../../api/replays';
import { usePublicUrl } from '../../api/session';
import { CopyLink, Dialog, Stack, Switch, toast } from '../../ui';
import type { Source } from './source';

interface ShareDialogProps {
  replay: Replay;
  step: number;
  onClose(): void;
}

export function ShareDialog({ replay, step, onClose }: ShareDialogProps) {
  const { t } = useTranslation('replay');
  const { id, public: isPublic } = replay.table;
  const address = `${usePublicUrl()}replay/${id}${step > 0 ? `?step=${step}` : ''}`;
  const share = useMutation({
    mutationFn: (shared: boolean) =>
      answerOf(
        api.PUT('/api/replays/{id}/sharing', { params: { path: { id } }, body: { shared } }),
      ),
    onSuccess: ({ shared }) =>
      queryClient.setQueryData<Source>(
        ['replay', id],
        (source) => source && { ...source, stored: { ...replay, shared } },
      ),
    onError: (error) => toast(errorText(error)),
  });

  return (
    <Dialog title={t('share.title')} onClose={onClose}>
      <Stack>
        {replay.may_share && (!isPublic || replay.shared) && (
          <Switch
            label={t('share.switch')}
            help={t('share.help')}
            checked={share.isPending ? share.variables : replay.shared}
            onChange={(shared) => share.mutate(shared)}
          />
        )}
        <p role="status">{t(isPublic || replay.shared ? 'share.open' : 'share.closed')}</p>
        <CopyLink label={t('share.link')} value={address} />
      </Stack>
    </Dialog>
  );
}
