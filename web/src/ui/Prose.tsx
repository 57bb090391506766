/** What rules pages are made of. Inside `Prose`, plain paragraphs, lists and tables are styled. */
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Icon } from './Icon';
import styles from './Prose.module.css';

export function Prose({ children }: { children: ReactNode }) {
  return <div className={styles.prose}>{children}</div>;
}

/** The opening paragraph: the game in a breath. */
export function Lead({ children }: { children: ReactNode }) {
  return <p className={styles.lead}>{children}</p>;
}

interface SectionProps {
  title: string;
  /** Whether it starts unfolded. */
  open?: boolean;
  children: ReactNode;
}

export function Section({ title, open = false, children }: SectionProps) {
  return (
    <details className={styles.section} open={open}>
      <summary>
        <h2>{title}</h2>
        <Icon of={ChevronDown} />
      </summary>
      <div className={styles.prose}>{children}</div>
    </details>
  );
}

/** Cards or pieces laid out in a row, to show a rule. */
export function Figure({ caption, children }: { caption?: ReactNode; children: ReactNode }) {
  return (
    <figure className={styles.figure}>
      <div>{children}</div>
      {caption && <figcaption>{caption}</figcaption>}
    </figure>
  );
}

export function Tip({ children }: { children: ReactNode }) {
  return <p className={styles.tip}>{children}</p>;
}
