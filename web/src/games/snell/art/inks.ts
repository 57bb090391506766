/** White is pale, solid and round; Black is dark, outlined and angular. */
const WHITE = {
  body: '#f1e4c3',
  shade: '#c9b382',
  edge: '#fffaf0',
  mark: '#57421a',
  beam: '#ffc94d',
};
const BLACK = {
  body: '#5c1a47',
  shade: '#2e0d26',
  edge: '#ff7aa8',
  mark: '#ffc2d8',
  beam: '#ff4f8b',
};

export function inkOf(seat: number) {
  return seat === 0 ? WHITE : BLACK;
}

export const GLASS = '#0d1626';
export const MIRROR = '#6fdcff';
export const SHIELD = '#58e6a9';
export const ALARM = '#ff6b57';
