import clsx from 'clsx';
import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from './Button';
import styles from './Dialog.module.css';
import { Store } from './store';

/** The topmost is last. */
export const openDialogs = new Store<readonly HTMLDialogElement[]>([]);

interface DialogProps {
  open?: boolean;
  title: ReactNode;
  onClose(): void;
  /** `drawer` slides in from the side at full height. */
  size?: 'narrow' | 'wide' | 'drawer';
  /** Buttons, which stay in sight while the body scrolls. */
  actions?: ReactNode;
  children?: ReactNode;
}

/** A modal sheet of paper. Escape, the cross and a click outside all call `onClose`. */
export function Dialog({ open = true, ...props }: DialogProps) {
  return open ? <OpenDialog {...props} /> : null;
}

function OpenDialog({ title, onClose, size = 'narrow', actions, children }: DialogProps) {
  const { t } = useTranslation('ui');
  const ref = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const titleId = useId();

  // Closing before React removes the element hands the focus back to where it was.
  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!dialog) return;
    dialog.showModal();
    (dialog.querySelector<HTMLElement>('[data-autofocus]') ?? dialog).focus();
    openDialogs.set([...openDialogs.get(), dialog]);
    return () => {
      dialog.close();
      openDialogs.set(openDialogs.get().filter((other) => other !== dialog));
    };
  }, []);

  return (
    <dialog
      ref={ref}
      tabIndex={-1}
      className={clsx(styles.dialog, styles[size])}
      aria-labelledby={titleId}
      onCancel={(event) => {
        event.preventDefault();
        event.stopPropagation();
        onClose();
      }}
      onPointerDown={(event) => (pressedOutside.current = event.target === ref.current)}
      onClick={(event) => event.target === ref.current && pressedOutside.current && onClose()}
    >
      <header className={styles.header}>
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label={t('close')} onClick={onClose} />
      </header>
      <div className={styles.body} tabIndex={0}>
        {children}
      </div>
      {actions && <footer className={styles.actions}>{actions}</footer>}
    </dialog>
  );
}
