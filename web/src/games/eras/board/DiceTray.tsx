import { RefreshCw, Sailboat } from 'lucide-react';
import { type CSSProperties, useEffect, useState } from 'react';
import { Icon } from '../../../ui';
import { DICE_SKINS } from '../art/diceSkins';
import { Die } from '../art/Die';
import { Emblem } from '../atlas/Emblem';
import type { Event } from '../types.gen';
import { lossesIn } from '../words/describe';
import { signed } from '../words/Words';
import styles from './DiceTray.module.css';
import { useTable } from './table';

type Fight = Extract<Event, { type: 'fought' }>;

const SHOWN_MS = 3200;

/** The dice of the latest fight. The log tells the same in words. */
export function DiceTray() {
  const { events, seq } = useTable();
  const [shown, setShown] = useState<{ seq: number; fight: Fight | null }>({
    seq: -1,
    fight: null,
  });
  const fight = events.findLast(
    (event): event is Fight => event.type === 'fought' && event.exchanges.length > 0,
  );
  if (fight && shown.seq !== seq) setShown({ seq, fight });

  useEffect(() => {
    const timer = setTimeout(() => setShown({ seq: shown.seq, fight: null }), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown.seq]);

  return shown.fight && <Roll key={shown.seq} fight={shown.fight} />;
}

/** The last exchange, pair by pair, and what the whole fight cost. */
function Roll({ fight }: { fight: Fight }) {
  const { words, players } = useTable();
  const { t } = words;
  const skins = [fight.seat, fight.defender].map(
    (seat) => DICE_SKINS[players[seat ?? -1]?.looks?.dice ?? ''],
  );
  const last = fight.exchanges.at(-1);
  if (!last) return null;
  const losses = lossesIn(fight.exchanges, last.sea);
  const beaten = (side: 'attack' | 'defence', pair: number) => {
    const [attack, defence] = [last.attack[pair], last.defence[pair]];
    if (attack === undefined || defence === undefined) return 'unpaired';
    return attack > defence === (side === 'attack') ? undefined : 'lost';
  };
  return (
    <div aria-hidden className={styles.tray} data-testid="dice">
      {(['attack', 'defence'] as const).map((side, row) => (
        <div key={side} className={styles.row}>
          <Emblem seat={row ? fight.defender : fight.seat} size={18} />
          <span className={styles.dice}>
            {last[side].map((face, pair) => (
              <span
                key={pair}
                data-fate={beaten(side, pair)}
                style={{ '--order': pair + row } as CSSProperties}
              >
                <Die face={face} side={side} skin={skins[row]} size="1em" />
              </span>
            ))}
          </span>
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
      {fight.exchanges.length > 1 && <p>{t('dice.lastOf', { count: fight.exchanges.length })}</p>}
    </div>
  );
}
