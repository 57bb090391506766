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
        const common = { bot, online, reconnecting: seat.presence === 'reconnecting', seat: index };
        if (!user)
          return { ...common, name: bot ? t(`bots.${index}`) : '', online: true, tint: index };
        const shared = seats.filter((other) => other.user?.id === user.id);
        if (shared.length === 1) return { ...common, ...user, name: user.name || t('anonymous') };
        const name = t('sharedSeat', { number: shared.indexOf(seat) + 1 });
        return {
          ...common,
          id: user.id,
          looks: { ...user.looks, icon: undefined },
          name,
          tint: index,
        };
      }),
    [seats, t],
  );
}
