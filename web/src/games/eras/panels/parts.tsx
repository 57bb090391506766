import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Icon } from '../../../ui';
import type { Share } from '../types.gen';
import { signed, type Words } from '../words/Words';
import styles from './parts.module.css';

export function Part({ title, children }: { title: ReactNode; children: ReactNode }) {
  return (
    <section className={styles.part}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

export function Note({ children }: { children: ReactNode }) {
  return <p className={styles.note}>{children}</p>;
}

/** Parts side by side, where there is room. */
export function Columns({ children }: { children: ReactNode }) {
  return <div className={styles.columns}>{children}</div>;
}

export type Line = readonly [name: ReactNode, value: ReactNode];

/** Names on the left, figures on the right. */
export function Ledger({ lines }: { lines: readonly Line[] }) {
  return (
    <dl className={styles.ledger}>
      {lines.map(([name, value], index) => (
        <div key={index}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function shareLines(words: Words, shares: readonly Share[]): Line[] {
  return shares.map(({ source, n }) => [words.source(source), signed(n)]);
}

export function Shares({ words, shares }: { words: Words; shares: readonly Share[] }) {
  return <Ledger lines={shareLines(words, shares)} />;
}

interface ItemProps {
  icon: LucideIcon;
  name: string;
  text: ReactNode;
  /** A button, or why there is none. */
  children?: ReactNode;
}

export function Item({ icon, name, text, children }: ItemProps) {
  return (
    <div className={styles.item}>
      <Icon of={icon} size={20} />
      <p>
        <b>{name}</b>
        <span>{text}</span>
      </p>
      {children && <div>{children}</div>}
    </div>
  );
}

export function Meter({ share }: { share: number }) {
  return (
    <span aria-hidden className={styles.meter}>
      <i style={{ width: `${Math.min(1, share) * 100}%` }} />
    </span>
  );
}
