import type { CSSProperties } from 'react';
import type { Gem } from '../types.gen';

interface Tones {
  light: string;
  base: string;
  dark: string;
  /** For text on `base`. */
  ink: string;
}

export const TONES: Record<Gem, Tones> = {
  white: { light: '#ffffff', base: '#dde6ee', dark: '#8496ab', ink: '#1b2330' },
  blue: { light: '#9cc8ff', base: '#2563d4', dark: '#10286b', ink: '#ffffff' },
  green: { light: '#8cf0bb', base: '#0b8250', dark: '#053d29', ink: '#ffffff' },
  red: { light: '#ffa3a6', base: '#cc2340', dark: '#620b20', ink: '#ffffff' },
  black: { light: '#9a94a6', base: '#37323f', dark: '#0d0b12', ink: '#ffffff' },
  gold: { light: '#fff3bd', base: '#f0bd3f', dark: '#96610c', ink: '#2a1d05' },
};

/** The backs of the three tiers: verdigris, amber and amethyst. */
export function tierTone(tier: number): string {
  return ['#1d6663', '#94561b', '#5d3596'][tier - 1] ?? '#333333';
}

/** A gem's tones as CSS variables. */
export function tinted(gem: Gem): CSSProperties {
  const { light, base, dark, ink } = TONES[gem];
  return { '--light': light, '--base': base, '--dark': dark, '--on-base': ink } as CSSProperties;
}

/** The colour that lies `share` of the way from one `#rrggbb` to another. */
export function mix(from: string, to: string, share: number): string {
  const channel = (colour: string, at: number) => parseInt(colour.slice(at, at + 2), 16);
  const blend = (at: number) =>
    Math.round(channel(from, at) * (1 - share) + channel(to, at) * share);
  return `#${[1, 3, 5].map((at) => blend(at).toString(16).padStart(2, '0')).join('')}`;
}
