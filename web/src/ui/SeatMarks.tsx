/** What the platform has to say about a seat. `Nameplate` has both; a board with its own plates adds them. */
import { RefreshCw, Replace, WifiOff } from 'lucide-react';
import { use } from 'react';
import { useTranslation } from 'react-i18next';
import type { Player } from '../games/types';
import { Clock, SeatClocks } from './Clock';
import { Icon } from './Icon';

const MARKS = { standIn: Replace, reconnecting: RefreshCw, away: WifiOff };

/** Why a seat's person is not there, if they are not. It is also a key of the `ui` texts. */
export function absenceOf(player: Player): keyof typeof MARKS | null {
  if (player.bot) return player.id ? 'standIn' : null;
  if (player.online) return null;
  return player.reconnecting ? 'reconnecting' : 'away';
}

export function AbsenceMark({ player }: { player: Player }) {
  const { t } = useTranslation('ui');
  const absence = absenceOf(player);
  return absence && <Icon of={MARKS[absence]} size="1em" label={t(absence)} />;
}

/** Draws nothing where the seat has no clock to show. */
export function SeatClock({ player, className }: { player: Player; className?: string }) {
  const reading = use(SeatClocks)[player.seat ?? -1];
  return reading && <Clock reading={reading} className={className} />;
}
