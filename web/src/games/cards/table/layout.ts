/** Where everything lies on a four-seat table, in pixels, for a box of any size. */

export const SEATS = [0, 1, 2, 3] as const;
/** Clockwise from the viewer. */
const SIDES = ['south', 'west', 'north', 'east'] as const;
export type Side = (typeof SIDES)[number];

export interface Point {
  x: number;
  y: number;
}

/** A card's centre, its width, and how far it is turned, in degrees. */
export interface Pose extends Point {
  width: number;
  angle: number;
}

export interface Layout {
  /** `narrow` is a phone upright, `short` one on its side. */
  shape: 'wide' | 'narrow' | 'short';
  width: number;
  height: number;
  /** A box too low for the table gets a larger table, shrunk by this much. */
  scale: number;
  /** The seat at the bottom. Spectators look from seat 0. */
  bottom: number;
  handCard: number;
  handTop: number;
  handBottom: number;
  handSpan: number;
  trickCard: number;
  centre: Point;
  /** From the centre to a played card. */
  reach: Point;
}

export const CARD_HEIGHT = 1.4;
/** More cards than this are held in two rows on a phone, so that each is wide enough to tap. */
const PHONE_ROW = 7;
const ROW_STEP = 0.56;
const DOCK_HEIGHT = 52;
const SHAPES = {
  wide: { top: 138, foot: 66, margin: 24, lowest: 0 },
  narrow: { top: 98, foot: 46, margin: 10, lowest: 540 },
  short: { top: 74, foot: 18, margin: 190, lowest: 440 },
};

export function layOut(
  box: { width: number; height: number },
  handSize: number,
  bottom: number,
): Layout {
  const shape = box.width < 560 ? 'narrow' : box.height < 560 ? 'short' : 'wide';
  const { top, foot, margin, lowest } = SHAPES[shape];
  const scale = Math.min(1, box.height / lowest);
  const [width, height] = [box.width / scale, box.height / scale];
  const narrow = shape === 'narrow';
  const twoRows = narrow && handSize > PHONE_ROW;

  const share = narrow ? (twoRows ? 0.19 : 0.24) : handSize > PHONE_ROW ? 0.11 : 0.16;
  const handCard = Math.min(width * share, height * (twoRows ? 0.115 : 0.148), 150);
  const handBottom = height - foot;
  const handTop = handBottom - handCard * CARD_HEIGHT * (twoRows ? 1.06 + ROW_STEP : 1.1);

  const room = handTop - DOCK_HEIGHT - top;
  const trickCard = Math.min(handCard, room / 2.15 / CARD_HEIGHT, width * (narrow ? 0.18 : 0.11));
  const tall = trickCard * CARD_HEIGHT;
  return {
    ...{ shape, width, height, scale, bottom, handCard, handTop, handBottom, trickCard },
    handSpan: width - 2 * margin,
    centre: { x: width / 2, y: top + room / 2 },
    reach: {
      x: trickCard * (narrow ? 0.7 : 1.14),
      y: Math.min((room - tall) / 2, tall * (narrow ? 0.98 : 0.6)),
    },
  };
}

export function sideOf({ bottom }: Layout, seat: number): Side {
  return SIDES[(seat - bottom + 4) % 4] ?? 'south';
}

/** The middle of the cards that a seat holds. */
export function seatPose(layout: Layout, seat: number): Pose {
  const { shape, width, centre, handTop, handBottom } = layout;
  const card = shape === 'wide' ? 44 : 26;
  const inset = shape === 'narrow' ? 51 : Math.max(90, width / 2 - 390);
  const places = {
    south: { x: centre.x, y: (handTop + handBottom) / 2 },
    west: { x: inset, y: centre.y - card * 0.8 },
    north: { x: centre.x, y: card * 0.7 + (shape === 'wide' ? 15 : 6) },
    east: { x: width - inset, y: centre.y - card * 0.8 },
  };
  return { ...places[sideOf(layout, seat)], width: card, angle: 0 };
}

/** One of the face-down cards of a seat that the viewer does not hold. */
export function backPose(layout: Layout, seat: number, index: number, count: number): Pose {
  if (sideOf(layout, seat) === 'south') return handPose(layout, index, count);
  const { x, y, width } = seatPose(layout, seat);
  const angle = (index - (count - 1) / 2) * (count > 6 ? 4.2 : 9);
  const [radius, radians] = [width * 2.3, (angle * Math.PI) / 180];
  return {
    x: x + radius * Math.sin(radians),
    y: y + radius * (1 - Math.cos(radians)),
    width,
    angle,
  };
}

/** A card of the fan at the bottom. */
export function handPose(layout: Layout, index: number, count: number): Pose {
  const { shape, handCard: width, handSpan, handTop, handBottom, centre } = layout;
  const tall = width * CARD_HEIGHT;
  const behind = shape === 'narrow' && count > PHONE_ROW ? Math.ceil(count / 2) : 0;
  const inBack = index < behind;
  const [place, inRow] = inBack ? [index, behind] : [index - behind, count - behind];
  const widest = Math.max(behind, inRow, 2);
  const step = Math.min(
    width * (widest > PHONE_ROW ? 0.62 : 0.78),
    (handSpan - width) / (widest - 1),
  );
  const offset = place - (inRow - 1) / 2;
  const bend = (offset * step) / (handSpan / 2);
  const middle = (handTop + handBottom) / 2 - tall * 0.03;
  const row = behind === 0 ? 0 : (inBack ? -0.5 : 0.5) * ROW_STEP * tall;
  const curve = shape === 'narrow' ? 0.5 : 1;
  return {
    x: centre.x + offset * step,
    y: middle + row + bend * bend * tall * 0.17 * curve,
    width,
    angle: bend * 7 * curve,
  };
}

const TOWARDS = {
  south: { x: 0, y: 1, angle: 1.5 },
  west: { x: -1, y: 0, angle: -4 },
  north: { x: 0, y: -1, angle: -2 },
  east: { x: 1, y: 0, angle: 4 },
};

/** Where a seat's card lies in a trick. */
export function trickPose(layout: Layout, seat: number): Pose {
  const { centre, reach, trickCard } = layout;
  const { x, y, angle } = TOWARDS[sideOf(layout, seat)];
  return { x: centre.x + x * reach.x, y: centre.y + y * reach.y, width: trickCard, angle };
}

export function deckPose({ centre, trickCard }: Layout): Pose {
  return { ...centre, width: trickCard * 0.8, angle: 0 };
}
