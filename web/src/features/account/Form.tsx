import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { errorText } from '../../api/errors';
import { Button, Stack, TextField } from '../../ui';
import styles from './Form.module.css';

/** What was typed into a form's field of this name. */
export type Typed = (name: string) => string;

interface FormProps {
  /** The button's text. */
  action: string;
  danger?: boolean;
  /** A refusal is shown above the button, and what was typed stays. */
  onSubmit(typed: Typed): Promise<unknown>;
  children: ReactNode;
}

export function Form({ action, danger, onSubmit, children }: FormProps) {
  // Nothing that was typed outlives the form.
  const sending = useMutation({ mutationFn: onSubmit, gcTime: 0 });
  return (
    <form
      method="post"
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        if (!sending.isPending) sending.mutate((name) => (data.get(name) as string | null) ?? '');
      }}
    >
      <Stack>
        {children}
        <Refusal error={sending.error} />
        <Button
          type="submit"
          className={styles.submit}
          variant={danger ? 'danger' : 'primary'}
          aria-disabled={sending.isPending}
        >
          {action}
        </Button>
      </Stack>
    </form>
  );
}

export function Refusal({ error }: { error: unknown }) {
  if (!error) return null;
  return (
    <p role="alert" className={styles.refusal}>
      {errorText(error, 'account')}
    </p>
  );
}

export function Note({ children }: { children: ReactNode }) {
  return <p className={styles.note}>{children}</p>;
}

/** For names and codes, which a phone should leave as they are typed. */
export const VERBATIM = {
  required: true,
  autoCapitalize: 'none',
  autoCorrect: 'off',
  spellCheck: false,
};

export function EmailField({ label }: { label?: string }) {
  const { t } = useTranslation('account');
  return (
    <TextField
      {...VERBATIM}
      name="email"
      inputMode="email"
      autoComplete="email"
      label={label ?? t('fields.email')}
    />
  );
}

interface PasswordFieldProps {
  label: string;
  name?: string;
  /** Whether it is being chosen, rather than recalled. */
  fresh?: boolean;
}

export function PasswordField({ label, name = 'password', fresh }: PasswordFieldProps) {
  const { t } = useTranslation('account');
  const [shown, setShown] = useState(false);
  return (
    <div>
      <TextField
        {...VERBATIM}
        name={name}
        type={shown ? 'text' : 'password'}
        label={label}
        help={fresh ? t('fields.passwordHelp') : undefined}
        minLength={fresh ? 10 : undefined}
        autoComplete={fresh ? 'new-password' : 'current-password'}
      />
      {fresh && (
        <label className={styles.reveal}>
          <input type="checkbox" checked={shown} onChange={() => setShown(!shown)} />
          {t('fields.showPassword')}
        </label>
      )}
    </div>
  );
}
