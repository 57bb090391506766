/** The pictures of the rules page. */
import type { Setup } from '../types.gen';
import type { Drawing } from './Diagram';
import { ray } from './sketch';

const small = { files: 3, ranks: 2 };

export const DRAWINGS = {
  win: {
    files: 7,
    ranks: 3,
    pieces: 'Sa1e Tc1nw Mc3nw tf3sw kf1 pe1w',
    shot: ray('a1 c1 c3 f3 f1', 's'),
    struck: ['f1'],
  },
  start: { files: 10, ranks: 10, setup: true, pieces: 'Sh1w Ke3 Pc4n Pe5n Mg5ne' },
  reflected: { ...small, pieces: 'Sa1e tc1nw', shot: ray('a1 c1 c2', 'n') },
  triangleHit: { ...small, pieces: 'Sa1e tc1ne', shot: ray('a1 c1', 'e'), struck: ['c1'] },
  shielded: { files: 3, ranks: 1, pieces: 'Sa1e pc1w', shot: ray('a1 c1', 'e', 'stopped') },
  protectorHit: {
    files: 3,
    ranks: 1,
    pieces: 'Sa1e pc1n',
    shot: ray('a1 c1', 'e'),
    struck: ['c1'],
  },
} satisfies Record<string, Drawing>;

const wholeFile = (file: string) => Array.from({ length: 8 }, (_, rank) => `${file}${rank + 1}`);

const classic = (pieces: string): Drawing => ({
  files: 10,
  ranks: 8,
  setup: true,
  pieces,
  homes: [
    [...wholeFile('j'), 'b1', 'b8'],
    [...wholeFile('a'), 'i1', 'i8'],
  ],
});

export const CLASSIC_SETUPS: Record<Setup, Drawing> = {
  classic: classic('Tc1nw Pd1n Ke1 Pf1n Sj1n Th2ne Tc4nw Me4nw Mf4ne Tj4sw Tc5sw Tj5nw Td6nw'),
  imhotep: classic('Mc1nw Pd1n Ke1 Pf1n Sj1n Td3sw Tb4nw Me4nw Tj4sw Tb5sw Te5se Tj5nw Td6nw'),
  dynasty: classic('Td1nw Pe1n Tf1ne Sj1n Ke2 Md3nw Pe3n Tf3ne Tj3sw Mh4ne Tj4nw Te5nw Tg5se'),
};
