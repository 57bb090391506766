/** Texts that people take away with them. */
import clsx from 'clsx';
import { Check, Copy } from 'lucide-react';
import { type FocusEvent, type RefObject, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './Button';
import { copyFrom } from './clipboard';
import styles from './Copying.module.css';
import { Input, Stack, TextField } from './Fields';
import { toast } from './Toasts';

const COPIED_MS = 2500;

interface CopyProps {
  label: string;
  value: string;
}

const selectAll = ({ target }: FocusEvent<HTMLInputElement>) => target.select();

/** A link to pass on, with its button beside it. */
export function CopyLink({ label, value, className }: CopyProps & { className?: string }) {
  const field = useRef<HTMLInputElement>(null);
  return (
    <div className={clsx(styles.link, className)}>
      <Input ref={field} readOnly aria-label={label} value={value} onFocus={selectAll} />
      <CopyButton field={field} />
    </div>
  );
}

/** A secret that the server will not show again. */
export function CopySecret(props: CopyProps & { help: string }) {
  const field = useRef<HTMLInputElement>(null);
  return (
    <Stack>
      <TextField ref={field} autoFocus readOnly onFocus={selectAll} {...props} />
      <CopyButton field={field} />
    </Stack>
  );
}

function CopyButton({ field }: { field: RefObject<HTMLInputElement | null> }) {
  const { t } = useTranslation('ui');
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), COPIED_MS);
    return () => clearTimeout(timer);
  }, [copied]);
  const copy = async () => {
    if (field.current && (await copyFrom(field.current))) setCopied(true);
    else toast(t('copyByHand'));
  };
  return (
    <Button
      variant="primary"
      icon={copied ? Check : Copy}
      aria-live="polite"
      onClick={() => void copy()}
    >
      {t(copied ? 'copied' : 'copy')}
    </Button>
  );
}
