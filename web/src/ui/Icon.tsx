import type { LucideIcon } from 'lucide-react';

interface IconProps {
  /** Any glyph of `lucide-react`. */
  of: LucideIcon;
  size?: number | string;
  /** Without a label the icon is decoration, and screen readers skip it. */
  label?: string;
  className?: string;
}

export function Icon({ of: Glyph, size = '1.2em', label, className }: IconProps) {
  const meaning = label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true };
  return <Glyph size={size} className={className} style={{ flex: 'none' }} {...meaning} />;
}
