/** Shared with the service worker, so it imports nothing that needs a page. */
import type { Note } from '../../api/community';

/** The page that a notification leads to, without a leading slash. */
export function pageOf({ kind, table }: Pick<Note, 'kind' | 'table'>): string {
  if (kind === 'turn' || kind === 'game_begun') return `t/${table}`;
  if (kind.startsWith('tournament_')) return `tournaments/${table}`;
  // A private table admits a friend only once they accept, which the bell offers.
  if (kind === 'invitation') return 'games?notifications';
  if (kind === 'map_waiting') return 'console/maps';
  if (kind === 'map_approved' || kind === 'map_rejected') return 'maps?mine';
  return kind === 'report' ? 'console/reports' : 'friends';
}
