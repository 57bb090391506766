/** Lists of tables, games and tournaments. */
import clsx from 'clsx';
import type { ComponentProps } from 'react';
import styles from './Cards.module.css';

/** As many columns as fit. */
export function CardList(props: Omit<ComponentProps<'ul'>, 'className'>) {
  return <ul className={styles.list} {...props} />;
}

/** `className` lays out what is in it. */
export function Card({ className, ...props }: ComponentProps<'li'>) {
  return <li className={clsx(styles.card, className)} {...props} />;
}
