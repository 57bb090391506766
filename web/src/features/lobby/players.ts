import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { SeatInfo } from '../../api/types';
import type { Player } from '../../games/types';

export function isOpen(seat: SeatInfo): boolean {
  return !seat.user && !seat.bot;
}

/** Names each seat's holder. People who share one account are numbered; an open seat's name is empty. */
export function usePlayers(seats: readonly SeatInfo[]): Player[] {
  const { t } = useTranslation('lobby');
  return useMemo(
    () =>
      seats.map((seat, index) => {
        const { user, bot = null, online } = seat;
        if (!user) return { name: bot ? t(`bots.${index}`) : '', bot, online: true, tint: index };
        const shared = seats.filter((other) => other.user?.id === user.id);
        if (shared.length === 1) return { ...user, name: user.name || t('anonymous'), bot, online };
        const name = t('sharedSeat', { number: shared.indexOf(seat) + 1 });
        return { id: user.id, name, bot, online, tint: index };
      }),
    [seats, t],
  );
}
