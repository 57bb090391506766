import { siteUrl } from '../api/address';

/** Where a cosmetic goes. Each slot holds one item. */
export type Slot =
  | 'table'
  | 'back'
  | 'board'
  | 'pieces'
  | 'units'
  | 'dice'
  | 'map'
  | 'marker'
  | 'icon'
  | 'frame'
  | 'banner';

/** The items that someone has put on; for oneself, also the emotes at hand, joined by commas. */
export type Looks = Partial<Record<Slot | 'emotes', string>>;

/** An item's picture is a file of its own, which only pages that show it fetch. */
export function artOf(item: string): string {
  return siteUrl(`looks/${item}.svg`);
}
