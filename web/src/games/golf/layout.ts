/** Where everything lies, in pixels, for any box and any number of seats. */
import { CARD_HEIGHT, type Pose } from '../cards/table/layout';

export const COLUMNS = 3;

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  left: number;
  top: number;
}

/** How a plot is divided: a nameplate, two rows of cards, and the column scores. */
interface Measures {
  card: number;
  gap: number;
  padding: number;
  head: number;
  /** 0 where the cards are too small to have scores under them. */
  foot: number;
}

/** One seat's patch of the fairway. */
export interface Plot extends Measures {
  box: Box;
}

export interface Layout extends Size {
  /** A box that is too low gets a larger table, shrunk by this much. */
  scale: number;
  narrow: boolean;
  /** By seat. */
  plots: Plot[];
  green: Box;
  stock: Pose;
  discard: Pose;
  drawn: Pose;
  flag: Pose;
  dock: Box;
}

const LOWEST = { narrow: 560, wide: 500 };
const NARROW_BELOW = 600;
const LARGEST_CARD = 132;
/** From this card width up there is room for column scores, and from the next for a large nameplate. */
const SCORED_CARD = 42;
export const LARGE_CARD = 72;

function measures(card: number): Measures {
  const large = card >= LARGE_CARD;
  const scored = card >= SCORED_CARD;
  return {
    card,
    gap: large ? 10 : scored ? 6 : 3,
    padding: large ? 12 : scored ? 7 : 4,
    head: large ? 56 : scored ? 39 : 35,
    foot: large ? 24 : scored ? 17 : 0,
  };
}

function sizeOf({ card, gap, padding, head, foot }: Measures): Size {
  return {
    width: COLUMNS * card + 2 * gap + 2 * padding,
    height: head + 2 * card * CARD_HEIGHT + gap + foot + 2 * padding,
  };
}

/** The largest cards, up to `most` wide, of which a plot `fits`. */
function largest(most: number, fits: (size: Size, card: number) => boolean): Measures {
  let card = Math.floor(most);
  while (card > 16 && !fits(sizeOf(measures(card)), card)) card -= 1;
  return measures(card);
}

/** The others lie clockwise across the top; `bottom` lies below them, beside the green with the piles. */
export function layOut(box: Size, seats: number, bottom: number): Layout {
  const narrow = box.width < NARROW_BELOW;
  const scale = Math.min(1, box.height / LOWEST[narrow ? 'narrow' : 'wide']);
  const [width, height] = [box.width / scale, box.height / scale];
  const space = narrow ? 5 : 14;
  const dockHeight = narrow ? 60 : 66;
  const room = { width: width - 2 * space, height: height - dockHeight - 2 * space };

  const greenWidth = (card: number) => card * 2.5;
  const others = seats - 1;
  const rows = others > 2 && room.width < others * 150 && room.height > room.width ? 2 : 1;
  const share = rows === 2 ? 0.46 : others > 3 ? 0.62 : 0.56;
  const own = largest(
    LARGEST_CARD,
    (size, card) =>
      size.width + space + greenWidth(card) <= room.width && size.height <= room.height * share,
  );
  const ownSize = sizeOf(own);
  const perRow = Math.ceil(others / rows);
  const other = largest(
    own.card,
    (size) =>
      perRow * (size.width + space) - space <= room.width &&
      rows * (size.height + space) <= room.height - ownSize.height,
  );
  const size = sizeOf(other);

  const spare = (room.height - ownSize.height - rows * (size.height + space)) / 3;
  const ownTop = space + rows * (size.height + space) + 2 * spare;
  const apart = Math.min(48, room.width - ownSize.width - greenWidth(own.card));
  const green = {
    left: (width - ownSize.width - greenWidth(own.card) - apart) / 2,
    top: ownTop,
    width: greenWidth(own.card),
    height: ownSize.height,
  };
  const ownPlot = {
    ...own,
    box: { left: green.left + green.width + apart, top: ownTop, ...ownSize },
  };

  const step = Math.min(size.width + 40, (room.width + space) / perRow);
  const plots = Array.from({ length: seats }, (_, seat): Plot => {
    if (seat === bottom) return ownPlot;
    const place = (seat - bottom - 1 + seats) % seats;
    const row = Math.floor(place / perRow);
    const inRow = Math.min(perRow, others - row * perRow);
    const left = (width - size.width) / 2 + ((place % perRow) - (inRow - 1) / 2) * step;
    return { ...other, box: { left, top: space + spare + row * (size.height + space), ...size } };
  });

  const onGreen = (across: number, down: number): Pose => ({
    x: green.left + green.width / 2 + across * own.card * 0.54,
    y: green.top + green.height * down,
    width: own.card * 0.9,
    angle: 0,
  });
  const dockWidth = Math.min(room.width, 680);
  return {
    ...{ width, height, scale, narrow, plots, green },
    stock: onGreen(-1, 0.25),
    discard: onGreen(1, 0.25),
    drawn: onGreen(-1, 0.7),
    flag: onGreen(1, 0.7),
    dock: {
      left: (width - dockWidth) / 2,
      top: height - dockHeight,
      width: dockWidth,
      height: dockHeight - space / (narrow ? 1 : 1.5),
    },
  };
}

export function cardPose({ box, card, gap, padding, head }: Plot, position: number): Pose {
  const tall = card * CARD_HEIGHT;
  return {
    x: box.left + padding + (position % COLUMNS) * (card + gap) + card / 2,
    y: box.top + padding + head + Math.floor(position / COLUMNS) * (tall + gap) + tall / 2,
    width: card,
    angle: 0,
  };
}

/** The box that an upright card covers. */
export function boxOf({ x, y, width }: Pose): Box {
  const height = width * CARD_HEIGHT;
  return { left: x - width / 2, top: y - height / 2, width, height };
}

/** The box around some neighbouring columns. */
export function columnsBox(plot: Plot, first: number, count: number): Box {
  const { left, top, height } = boxOf(cardPose(plot, first));
  return {
    left,
    top,
    width: count * (plot.card + plot.gap) - plot.gap,
    height: 2 * height + plot.gap,
  };
}
