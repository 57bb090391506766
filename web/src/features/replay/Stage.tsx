import clsx from 'clsx';
import { ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Description } from '../../games/types';
import { LinkButton, useMediaQuery } from '../../ui';
import bar from '../table/TopBar.module.css';
import styles from './Stage.module.css';

/** Whether there is room for a panel beside the board. */
export function useRoomy(): boolean {
  return useMediaQuery('(width >= 1000px)');
}

interface StageBarProps {
  back: { to: string; label: string };
  title: string;
  children?: ReactNode;
}

export function StageBar({ back, title, children }: StageBarProps) {
  return (
    <header className={clsx(bar.bar, styles.bar)}>
      <LinkButton
        to={back.to}
        variant="quiet"
        icon={ChevronLeft}
        className={bar.home}
        aria-label={back.label}
      >
        <span>{back.label}</span>
      </LinkButton>
      <h1>{title}</h1>
      {children}
    </header>
  );
}

/** A sentence with its small picture. */
export function Said({ text, art }: Description) {
  return (
    <span className={styles.said}>
      <span>{text}</span>
      {art && <span aria-hidden>{art}</span>}
    </span>
  );
}
