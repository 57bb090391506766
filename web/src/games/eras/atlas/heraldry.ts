/** Each seat has a colour, a marker shape and a pattern on its land: any one of them tells it apart. */

export interface Arms {
  /** Deep enough for white figures. */
  ink: string;
  /** The wash on its land, by day and by night. */
  wash: [light: string, dark: string];
  /** An outline in a square from −16 to 16. */
  shape: string;
  /** Strokes in a tile of 12 by 12. */
  pattern: string;
}

const ARMS: readonly Arms[] = [
  {
    ink: '#b02a30',
    wash: ['#e59a8a', '#8f4640'],
    shape: 'M-13-13H13V2C13 9 6 13 0 16C-6 13-13 9-13 2Z',
    pattern: 'M-3 3L3-3M0 12L12 0M9 15L15 9',
  },
  {
    ink: '#1f55a8',
    wash: ['#94aee0', '#3f5c9c'],
    shape: 'M0-14A14 14 0 1 1 0 14A14 14 0 1 1 0-14Z',
    pattern: 'M3 2.2a.8.8 0 1 0 .01 0M9 8.2a.8.8 0 1 0 .01 0',
  },
  {
    ink: '#8a6100',
    wash: ['#f0d06e', '#98802f'],
    shape: 'M0-17L17 0L0 17L-17 0Z',
    pattern: 'M0 3H12M0 9H12',
  },
  {
    ink: '#256d35',
    wash: ['#9fc787', '#487545'],
    shape: 'M-12.5-12.5H12.5V12.5H-12.5Z',
    pattern: 'M3 6H9M6 3V9',
  },
  {
    ink: '#70389c',
    wash: ['#c2a0d6', '#6f4d8e'],
    shape: 'M0-18L14.5-4V12.5H-14.5V-4Z',
    pattern: 'M3 0V12M9 0V12',
  },
  {
    ink: '#b84d08',
    wash: ['#f4b173', '#a5622c'],
    shape: 'M-14-14L-7-9.5L0-16L7-9.5L14-14L12 13H-12Z',
    pattern: 'M0 8L6 3L12 8',
  },
  {
    ink: '#086d72',
    wash: ['#72c6b8', '#277d77'],
    shape: 'M-12.5-13.5H12.5V16L0 10L-12.5 16Z',
    pattern: 'M-3 9L3 15M0 0L12 12M9-3L15 3',
  },
  {
    ink: '#a82874',
    wash: ['#f2b3d0', '#9a4f7a'],
    shape:
      'M-7.5-7.5A7.6 7.6 0 1 1 7.5-7.5A7.6 7.6 0 1 1 7.5 7.5A7.6 7.6 0 1 1-7.5 7.5A7.6 7.6 0 1 1-7.5-7.5Z',
    pattern: 'M0 0L12 12M0 12L12 0',
  },
];

const UNOWNED: Arms = {
  ink: '#5f5a52',
  wash: ['#ddd6c6', '#5b5a57'],
  shape: 'M-7-10H7A7 7 0 0 1 14-3V3A7 7 0 0 1 7 10H-7A7 7 0 0 1-14 3V-3A7 7 0 0 1-7-10Z',
  pattern: '',
};

export function armsOf(seat: number | null): Arms {
  return ARMS[seat ?? -1] ?? UNOWNED;
}

/** Hues a golden angle apart, so that regions listed together differ most. */
export function regionWash(region: number, dark: boolean): string {
  return `hsl(${(20 + region * 137.5) % 360} ${dark ? '26% 36%' : '46% 76%'})`;
}
