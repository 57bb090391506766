import { Ban } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, queryClient } from '../../api/client';
import { Button } from '../../ui';
import { MODERATION_KEY } from '../moderation/actions';
import { ReasonDialog } from '../moderation/ReasonDialog';
import { at, change, type HubMap, type Verdict } from './api';

export async function judge(id: string, body: Verdict): Promise<boolean> {
  const done = await change(api.POST('/api/console/maps/{id}', { ...at(id), body }));
  void queryClient.invalidateQueries({ queryKey: [MODERATION_KEY] });
  return done;
}

interface RefuseProps {
  deed: 'reject' | 'takeDown';
  onSubmit(reason: string): Promise<boolean>;
}

/** Asks for the reason that the author will read. */
export function RefuseButton({ deed, onSubmit }: RefuseProps) {
  const { t } = useTranslation('maps');
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="small" icon={Ban} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t(`queue.${deed}.action`)}
      </Button>
      {open && (
        <ReasonDialog
          required
          title={t(`queue.${deed}.title`)}
          help={t('queue.reasonHelp')}
          action={t(`queue.${deed}.action`)}
          done={t(`queue.${deed}.done`)}
          onSubmit={onSubmit}
          onClose={() => setOpen(false)}
        >
          <p>{t(`queue.${deed}.text`)}</p>
        </ReasonDialog>
      )}
    </>
  );
}

export function TakeDownButton({ map: { id, author } }: { map: HubMap }) {
  const takeDown = (reason: string) => judge(id, { type: 'take_down', reason });
  return author && <RefuseButton deed="takeDown" onSubmit={takeDown} />;
}
