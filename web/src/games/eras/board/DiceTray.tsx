import { RefreshCw, Sailboat } from 'lucide-react';
import { type CSSProperties, useEffect, useState } from 'react';
import { Icon } from '../../../ui';
import { DICE_SKINS } from '../art/diceSkins';
import { Die } from '../art/Die';
import { Emblem } from '../atlas/Emblem';
import type { Event, Exchange } from '../types.gen';
import { lossesIn } from '../words/describe';
import { signed } from '../words/Words';
import styles from './DiceTray.module.css';
import { useTable } from './table';

type Fight = Extract<Event, { type: 'fought' }>;

const SIDES = ['attack', 'defence'] as const;
const SHOWN_MS = { roll: 3200, assault: 6000 };
/** Of an assault's earlier exchanges, the tray has room for this many. */
const EARLIER = 12;

function fateOf({ attack, defence }: Exchange, side: (typeof SIDES)[number], pair: number) {
  const [attacking, defending] = [attack[pair], defence[pair]];
  if (attacking === undefined || defending === undefined) return 'unpaired';
  return attacking > defending === (side === 'attack') ? undefined : 'lost';
}

function useSkins(...seats: (number | null)[]) {
  const { players } = useTable();
  return seats.map((seat) => DICE_SKINS[players[seat ?? -1]?.looks?.dice ?? '']);
}

/** The dice of the latest fight. The log tells the same in words. */
export function DiceTray() {
  const { events, seq, underway } = useTable();
  const [shown, setShown] = useState<{ seq: number; fight: Fight | null }>({
    seq: -1,
    fight: null,
  });
  const fight = events.findLast(
    (event): event is Fight => event.type === 'fought' && event.exchanges.length > 0,
  );
  if (fight && shown.seq !== seq) setShown({ seq, fight });

  useEffect(() => {
    if (!shown.fight) return;
    const time = SHOWN_MS[shown.fight.exchanges.length > 1 ? 'assault' : 'roll'];
    const timer = setTimeout(() => setShown({ seq: shown.seq, fight: null }), time);
    return () => clearTimeout(timer);
  }, [shown]);

  if (underway.fight) return <Shaking {...underway.fight} />;
  return shown.fight && <Roll key={shown.seq} fight={shown.fight} />;
}

/** Blank dice in the air, until the server says how they fell. */
function Shaking({ from, to }: { from: number; to: number }) {
  const { view } = useTable();
  const owners = [from, to].map((territory) => view.territories[territory]?.owner ?? null);
  const skins = useSkins(...owners);
  return (
    <div aria-hidden className={styles.tray} data-testid="shaking">
      {SIDES.map((side, row) => (
        <div key={side} className={styles.row}>
          <Emblem seat={owners[row] ?? null} size={18} />
          <span className={styles.shaking}>
            <Die side={side} skin={skins[row]} size="1em" />
            <Die side={side} skin={skins[row]} size="1em" />
          </span>
        </div>
      ))}
    </div>
  );
}

/** Each exchange, pair by pair, the last one large; and what the whole fight cost. */
function Roll({ fight }: { fight: Fight }) {
  const { t } = useTable().words;
  const skins = useSkins(fight.seat, fight.defender);
  const last = fight.exchanges.at(-1);
  if (!last) return null;
  const losses = lossesIn(fight.exchanges, last.sea);
  const earlier = fight.exchanges.slice(-EARLIER - 1, -1);
  const dice = (exchange: Exchange, side: (typeof SIDES)[number], row: number) => (
    <span key={side} className={styles.dice}>
      {exchange[side].map((face, pair) => (
        <span
          key={pair}
          data-fate={fateOf(exchange, side, pair)}
          style={{ '--order': pair + row } as CSSProperties}
        >
          <Die face={face} side={side} skin={skins[row]} size="1em" />
        </span>
      ))}
    </span>
  );
  return (
    <div aria-hidden className={styles.tray} data-testid="dice">
      {earlier.length > 0 && (
        <ol className={styles.earlier}>
          {earlier.map((exchange, index) => (
            <li key={index}>{SIDES.map((side, row) => dice(exchange, side, row))}</li>
          ))}
        </ol>
      )}
      {SIDES.map((side, row) => (
        <div key={side} className={styles.row}>
          <Emblem seat={row ? fight.defender : fight.seat} size={18} />
          {dice(last, side, row)}
          <b>
            {losses[row] ? signed(-losses[row]) : '0'}
            {last.sea && <Icon of={Sailboat} size="0.9em" />}
          </b>
        </div>
      ))}
      {last.attack.length === 0 && <p>{t('log.blocked')}</p>}
      {last.rerolls.length > 0 && (
        <p>
          <Icon of={RefreshCw} size="1em" />
          {t('dice.rerolled', {
            rolls: last.rerolls.map((rolls) => rolls.join('→')).join(t('comma')),
          })}
        </p>
      )}
      {earlier.length > 0 && (
        <p>
          {t(fight.exchanges.length > EARLIER + 1 ? 'dice.lastOf' : 'dice.all', {
            shown: earlier.length + 1,
            total: fight.exchanges.length,
          })}
        </p>
      )}
    </div>
  );
}
