import { useMutation } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { errorText } from '../../api/errors';
import { rename, useMe } from '../../api/session';
import { Button, Dialog, TextField } from '../../ui';

export function RenameDialog({ onClose }: { onClose(): void }) {
  const { t } = useTranslation('settings');
  const [name, setName] = useState(useMe()?.user.name ?? '');
  const save = useMutation({ mutationFn: rename, onSuccess: onClose });
  const form = useId();
  return (
    <Dialog
      title={t('rename')}
      onClose={onClose}
      actions={
        <Button type="submit" form={form} variant="primary" disabled={save.isPending}>
          {t('save')}
        </Button>
      }
    >
      <form
        id={form}
        onSubmit={(event) => {
          event.preventDefault();
          save.mutate(name.trim());
        }}
      >
        <TextField
          data-autofocus
          required
          label={t('name')}
          help={t('nameHelp')}
          error={save.error && errorText(save.error)}
          autoComplete="nickname"
          value={name}
          onFocus={(event) => event.target.select()}
          onChange={(event) => setName(event.target.value)}
        />
      </form>
    </Dialog>
  );
}
