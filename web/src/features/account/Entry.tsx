import { type ReactNode, useState } from 'react';
import { errorText } from '../../api/errors';
import { Button, toast } from '../../ui';
import styles from './AccountPage.module.css';

/** One line of the account page: what it is, how it stands, and what can be done about it. */
export function Entry({
  title,
  detail,
  children,
}: {
  title: ReactNode;
  detail?: ReactNode;
  children?: ReactNode;
}) {
  return (
    <div className={styles.entry}>
      <div>
        <strong>{title}</strong>
        <p className={styles.detail}>{detail}</p>
      </div>
      {children}
    </div>
  );
}

interface OpenerProps {
  text: string;
  /** Its full name, where the text alone would not tell it from others. */
  label?: string;
  danger?: boolean;
  children(close: () => void): ReactNode;
}

/** A button that opens a dialog. */
export function Opener({ text, label, danger, children }: OpenerProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        size="small"
        variant={danger ? 'danger' : 'secondary'}
        aria-label={label}
        onClick={() => setOpen(true)}
      >
        {text}
      </Button>
      {open && children(() => setOpen(false))}
    </>
  );
}

/** For an action that has no form in which to show a refusal. */
export function attempt(action: Promise<unknown>): void {
  action.catch((error: unknown) => toast(errorText(error, 'account')));
}

export function formatDate(time: number, language: string): string {
  return new Date(time).toLocaleDateString(language, { dateStyle: 'medium' });
}
