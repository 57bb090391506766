import clsx from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Link, type LinkProps } from 'react-router';
import styles from './Button.module.css';
import { Icon } from './Icon';

interface Look {
  /** `brass` (the main action) and `glass` are for felt and other dark grounds; `quiet` suits any. */
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger' | 'brass' | 'glass';
  size?: 'small' | 'medium' | 'large';
  icon?: LucideIcon;
  className?: string;
}

function classes({ variant = 'secondary', size = 'medium', className }: Look): string {
  return clsx(styles.button, styles[variant], styles[size], className);
}

export function Button({
  variant,
  size,
  icon,
  className,
  children,
  ...rest
}: Look & ComponentProps<'button'>) {
  return (
    <button type="button" className={classes({ variant, size, className })} {...rest}>
      {icon && <Icon of={icon} />}
      {children}
    </button>
  );
}

export function LinkButton({
  variant,
  size,
  icon,
  className,
  children,
  ...rest
}: Look & LinkProps) {
  return (
    <Link className={classes({ variant, size, className })} {...rest}>
      {icon && <Icon of={icon} />}
      {children}
    </Link>
  );
}

type IconButtonProps = Look & ComponentProps<'button'> & { icon: LucideIcon; label: string };

export function IconButton({ label, variant = 'quiet', className, ...rest }: IconButtonProps) {
  return (
    <Button
      aria-label={label}
      title={label}
      variant={variant}
      className={clsx(styles.square, className)}
      {...rest}
    />
  );
}
