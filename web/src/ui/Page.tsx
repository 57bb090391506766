/** The pieces that ordinary pages are laid out with. */
import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useEffect, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from './Icon';
import styles from './Page.module.css';

export function useTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Parlor` : 'Parlor';
  }, [title]);
}

/** The centred column that content stays within. */
export function Column({ className, children }: { className?: string; children: ReactNode }) {
  return <div className={clsx(styles.column, className)}>{children}</div>;
}

/** Felt that runs on from the site's header. */
export function Felt({ className, children }: { className?: string; children: ReactNode }) {
  return (
    <div className={styles.felt}>
      <Column className={className}>{children}</Column>
    </div>
  );
}

interface PageProps {
  title: string;
  lead?: ReactNode;
  /** Beside the title. */
  aside?: ReactNode;
  narrow?: boolean;
  children: ReactNode;
}

export function Page({ title, lead, aside, narrow, children }: PageProps) {
  useTitle(title);
  return (
    <>
      <Felt className={clsx(styles.heading, narrow && styles.narrow)}>
        <div>
          <h1>{title}</h1>
          {lead && <p>{lead}</p>}
        </div>
        {aside}
      </Felt>
      <Column className={clsx(styles.content, narrow && styles.narrow)}>{children}</Column>
    </>
  );
}

interface BlockProps {
  title: string;
  aside?: ReactNode;
  /** On a sheet of its own. */
  raised?: boolean;
  className?: string;
  children: ReactNode;
}

/** A titled part of a page. */
export function Block({ title, aside, raised, className, children }: BlockProps) {
  const id = useId();
  return (
    <section
      aria-labelledby={id}
      className={clsx(styles.block, raised && styles.raised, className)}
    >
      <header>
        <h2 id={id}>{title}</h2>
        {aside}
      </header>
      {children}
    </section>
  );
}

/** Stands where a list has nothing, or failed to load. */
export function Empty({
  icon,
  text,
  children,
}: {
  icon: LucideIcon;
  text: string;
  children?: ReactNode;
}) {
  return (
    <div className={styles.empty}>
      <Icon of={icon} size={30} />
      <p>{text}</p>
      {children}
    </div>
  );
}

export function Loading() {
  const { t } = useTranslation('ui');
  return (
    <div role="status" className={styles.loading}>
      <i />
      <i />
      <i />
      <span className="visually-hidden">{t('loading')}</span>
    </div>
  );
}
