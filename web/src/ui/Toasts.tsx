import clsx from 'clsx';
import { CircleAlert, Info } from 'lucide-react';
import { useEffect, useSyncExternalStore } from 'react';
import { Icon } from './Icon';
import { Store } from './store';
import styles from './Toasts.module.css';

type Tone = 'refusal' | 'news';

const SHOWN_MS = 4500;
const current = new Store<{ id: number; text: string; tone: Tone } | null>(null);
let count = 0;

/** Says briefly why something did not happen, or gives a piece of news. A new message replaces the last. */
export function toast(text: string, tone: Tone = 'refusal'): void {
  current.set({ id: ++count, text, tone });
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
      <div
        key={message.id}
        ref={raise}
        popover="manual"
        role="alert"
        className={clsx(styles.toast, message.tone === 'news' && styles.news)}
      >
        <Icon of={message.tone === 'news' ? Info : CircleAlert} />
        {message.text}
      </div>
    )
  );
}
