import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { answerOf, api } from '../../api/client';
import type { components } from '../../api/schema.gen';
import { Button, TextField, usePreferences } from '../../ui';
import { Form, Note, Refusal, type Typed, VERBATIM } from './Form';
import styles from './Form.module.css';

interface CodeFlowProps {
  request(typed: Typed): Omit<components['schemas']['CodeRequest'], 'email'>;
  /** The first step's fields, of which one is named `email`. */
  children: ReactNode;
  /** Fields that go with the code. */
  more?: ReactNode;
  action: string;
  /** Gets the fields of both steps, and `code`. */
  onSubmit(typed: Typed): Promise<unknown>;
}

/** A form in two steps: the first has a code mailed, and the second takes it. */
export function CodeFlow({ request, children, more, action, onSubmit }: CodeFlowProps) {
  const { t } = useTranslation('account');
  const { language } = usePreferences();
  const [sent, setSent] = useState<{ typed: Typed; minutes: number; resendAt: number }>();
  const [editing, setEditing] = useState(true);

  const send = async (typed: Typed) => {
    const body = { ...request(typed), email: typed('email'), language };
    const { minutes, resend_seconds } = await answerOf(api.POST('/api/codes', { body }));
    setSent({ typed, minutes, resendAt: Date.now() + resend_seconds * 1000 });
  };
  // Someone who went back to correct another field still has a good code.
  const proceed = async (typed: Typed) => {
    if (sent?.typed('email') === typed('email') && Date.now() < sent.resendAt)
      setSent({ ...sent, typed });
    else await send(typed);
    setEditing(false);
  };
  const resend = useMutation({ mutationFn: send, gcTime: 0 });

  return (
    <>
      <div hidden={!editing}>
        <Form action={t('registerPage.sendCode')} onSubmit={proceed}>
          {children}
        </Form>
      </div>
      {!editing && sent && (
        <div>
          <Form
            action={action}
            onSubmit={(typed) => onSubmit((name) => typed(name) || sent.typed(name))}
          >
            <Note>
              {t('code.sent', { email: sent.typed('email').trim(), minutes: sent.minutes })}
            </Note>
            <div className={styles.code}>
              <TextField
                {...VERBATIM}
                autoFocus
                name="code"
                inputMode="numeric"
                autoComplete="one-time-code"
                label={t('fields.code')}
              />
            </div>
            {more}
            <Refusal error={resend.error} />
          </Form>
          <div className={styles.ways}>
            <Button variant="quiet" size="small" onClick={() => setEditing(true)}>
              {t('code.back')}
            </Button>
            <ResendButton
              key={sent.resendAt}
              at={sent.resendAt}
              onClick={() => resend.mutate(sent.typed)}
            />
          </div>
        </div>
      )}
    </>
  );
}

function ResendButton({ at, onClick }: { at: number; onClick(): void }) {
  const { t } = useTranslation('account');
  const [now, setNow] = useState(() => Date.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.ceil((at - now) / 1000);
  return (
    <Button variant="quiet" size="small" disabled={seconds > 0} onClick={onClick}>
      {seconds > 0 ? t('code.againIn', { seconds }) : t('code.again')}
    </Button>
  );
}
