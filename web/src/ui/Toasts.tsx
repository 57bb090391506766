import { CircleAlert } from 'lucide-react';
import { useEffect, useSyncExternalStore } from 'react';
import { Icon } from './Icon';
import { Store } from './store';
import styles from './Toasts.module.css';

const SHOWN_MS = 4500;
const current = new Store<{ id: number; text: string } | null>(null);
let count = 0;

/** Says briefly why something did not happen. A new message replaces the last. */
export function toast(text: string): void {
  current.set({ id: ++count, text });
}

/** As a popover, the message is drawn above any open dialog. */
function raise(element: HTMLElement | null): void {
  element?.showPopover?.();
}

export function Toasts() {
  const message = useSyncExternalStore(current.subscribe, current.get);
  useEffect(() => {
    const timer = message && setTimeout(() => current.set(null), SHOWN_MS);
    return () => clearTimeout(timer ?? undefined);
  }, [message]);

  return (
    message && (
      <div key={message.id} ref={raise} popover="manual" role="alert" className={styles.toast}>
        <Icon of={CircleAlert} />
        {message.text}
      </div>
    )
  );
}
