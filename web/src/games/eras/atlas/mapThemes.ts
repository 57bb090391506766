/** The shop's map themes. They colour the sea and the land out of play; owners keep their washes and patterns. */

type Tints = Record<'ocean' | 'shallows' | 'grid' | 'parchment' | 'route', string>;

export const MAP_THEMES: Record<string, [day: Tints, night: Tints]> = {
  'map-sepia': [
    {
      ocean: '#c7b189',
      shallows: 'rgb(92 62 24 / 0.13)',
      grid: 'rgb(110 40 20 / 0.25)',
      parchment: '#efe3c4',
      route: '#5a2c14',
    },
    {
      ocean: '#281d12',
      shallows: 'rgb(214 170 100 / 0.09)',
      grid: 'rgb(220 170 100 / 0.16)',
      parchment: '#463a29',
      route: '#e2c18a',
    },
  ],
  'map-polar': [
    {
      ocean: '#cfe3f0',
      shallows: 'rgb(255 255 255 / 0.55)',
      grid: 'rgb(50 100 160 / 0.18)',
      parchment: '#f8fbfd',
      route: '#2a5688',
    },
    {
      ocean: '#171a3d',
      shallows: 'rgb(190 220 255 / 0.13)',
      grid: 'rgb(190 200 255 / 0.13)',
      parchment: '#3d4560',
      route: '#cfe0ff',
    },
  ],
  'map-tropic': [
    {
      ocean: '#46aed6',
      shallows: 'rgb(190 255 232 / 0.36)',
      grid: 'rgb(255 255 255 / 0.22)',
      parchment: '#f3e6b4',
      route: '#083a55',
    },
    {
      ocean: '#03383f',
      shallows: 'rgb(60 240 210 / 0.12)',
      grid: 'rgb(120 255 225 / 0.1)',
      parchment: '#3a4630',
      route: '#9ff5e0',
    },
  ],
};
