import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, Dialog, Stack, TextField, toast } from '../../ui';
import { TEXT_LIMIT } from '../chat/Composer';

interface ReasonDialogProps {
  title: string;
  /** Who will read the reason. */
  help: string;
  action: string;
  /** Said once it has worked. */
  done: string;
  required?: boolean;
  onSubmit(reason: string): Promise<boolean>;
  onClose(): void;
  children: ReactNode;
}

/** Asks for a reason, and stays open if the deed is refused. */
export function ReasonDialog({
  title,
  help,
  action,
  done,
  required,
  onSubmit,
  onClose,
  children,
}: ReasonDialogProps) {
  const { t } = useTranslation(['moderation', 'ui']);
  const form = useId();
  const [reason, setReason] = useState('');
  const submit = useMutation({
    mutationFn: onSubmit,
    onSuccess(worked) {
      if (!worked) return;
      toast(done, 'news');
      onClose();
    },
  });
  return (
    <Dialog
      title={title}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>{t('ui:cancel')}</Button>
          <Button type="submit" form={form} variant="primary" disabled={submit.isPending}>
            {action}
          </Button>
        </>
      }
    >
      <form
        id={form}
        onSubmit={(event) => {
          event.preventDefault();
          submit.mutate(reason);
        }}
      >
        <Stack>
          {children}
          <TextField
            label={t(required ? 'requiredReason' : 'reason')}
            required={required}
            help={help}
            maxLength={TEXT_LIMIT}
            autoComplete="off"
            value={reason}
            onChange={(event) => setReason(event.target.value)}
          />
        </Stack>
      </form>
    </Dialog>
  );
}
