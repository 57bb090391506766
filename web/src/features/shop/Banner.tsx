import clsx from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { artOf, type Looks } from '../../ui/looks';
import styles from './Banner.module.css';

interface BannerProps {
  looks: Looks | undefined;
  className?: string;
  children?: ReactNode;
}

/** The ground behind someone's name: their banner, or plain felt. It is dark in both themes. */
export function Banner({ looks, className, children }: BannerProps) {
  const style = looks?.banner && { '--art': `url("${artOf(looks.banner)}")` };
  return (
    <div
      className={clsx(styles.banner, style && styles.painted, className)}
      style={(style || undefined) as CSSProperties | undefined}
      data-banner={looks?.banner}
    >
      {children}
    </div>
  );
}
