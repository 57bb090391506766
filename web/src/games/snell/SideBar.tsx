import clsx from 'clsx';
import { Hourglass, Lock, LockOpen } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Icon, Nameplate } from '../../ui';
import { PieceIcon } from './art/PieceArt';
import { countOf, leadOf } from './material';
import styles from './SideBar.module.css';
import type { Seat, Supply } from './types.gen';
import { type Composer, RESERVE, type SnellProps } from './useComposer';
import { isShared, sideName } from './words';

interface SideBarProps extends SnellProps {
  side: Seat;
  composer: Composer;
  className?: string;
}

/** A player, and what that player has: the reserve and the locks, or the pieces left. */
export function SideBar({ view, players, seat, side, composer, className }: SideBarProps) {
  const { t } = useTranslation(['snell', 'ui']);
  const [player, supply] = [players[side], view.sides[side]?.supply];
  if (!player || !supply) return null;
  const you = seat === side && !isShared(players);
  const role = player.bot ? t(`ui:levels.${player.bot}`) : you && t('ui:you');
  const lead = leadOf(view, side);

  return (
    <section aria-label={sideName(t, side)} className={clsx(styles.bar, className)}>
      <Nameplate
        className={styles.plate}
        player={player}
        you={you}
        active={view.turn === side}
        detail={[sideName(t, side), role].filter(Boolean).join(' · ')}
      >
        {lead > 0 && (
          <span role="img" className={styles.lead} {...named(t('lead', { count: lead }))}>
            +{lead}
          </span>
        )}
      </Nameplate>
      <div className={styles.holdings}>
        {view.variant === 'snell' ? (
          <>
            <Reserve {...{ side, supply }} composer={view.turn === side ? composer : undefined} />
            <SwapLock side={side} kind="king" turns={supply.king_lock} />
            <SwapLock side={side} kind="shooter" turns={supply.shooter_lock} />
          </>
        ) : (
          (['triangle', 'protector'] as const).map((kind) => {
            const count = countOf(view, side, kind);
            return (
              <span
                key={kind}
                role="img"
                className={styles.chip}
                {...named(t(`left.${kind}`, { count }))}
              >
                <PieceIcon figure={{ seat: side, kind, quarters: 0 }} />
                <b>{count}</b>
              </span>
            );
          })
        )}
      </div>
    </section>
  );
}

const named = (label: string) => ({ 'aria-label': label, title: label });

function Reserve({ side, supply, composer }: { side: Seat; supply: Supply; composer?: Composer }) {
  const { t } = useTranslation('snell');
  const usable = composer?.active === true && composer.free.length > 0;
  const held = composer?.held === RESERVE;
  return (
    <button
      type="button"
      className={clsx(styles.chip, styles.reserve)}
      {...named(t('reserve', { ready: supply.ready, waiting: supply.waiting }))}
      aria-pressed={held}
      disabled={!usable}
      data-lift={usable ? RESERVE : undefined}
      onClick={() => composer?.hold(held ? null : RESERVE)}
    >
      <PieceIcon figure={{ seat: side, kind: 'triangle', quarters: 0 }} />
      <b>{supply.ready}</b>
      {supply.waiting > 0 && (
        <span className={styles.waiting}>
          +{supply.waiting}
          <Icon of={Hourglass} size="0.9em" />
        </span>
      )}
    </button>
  );
}

function SwapLock({ side, kind, turns }: { side: Seat; kind: 'king' | 'shooter'; turns: number }) {
  const { t } = useTranslation('snell');
  const label = t(turns > 0 ? 'locked' : 'unlocked', { kind: t(`kinds.${kind}`), count: turns });
  return (
    <span
      role="img"
      className={clsx(styles.chip, styles.lock, turns > 0 && styles.locked)}
      {...named(label)}
    >
      <PieceIcon figure={{ seat: side, kind, quarters: 0 }} size={22} />
      <span>
        <Icon of={turns > 0 ? Lock : LockOpen} size={12} />
        {turns > 0 && turns}
      </span>
    </span>
  );
}
