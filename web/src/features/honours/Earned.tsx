import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Gold } from '../shop/Gold';
import type { Scene } from '../table/scene';
import { markShown, type Reward, useReward } from './api';
import styles from './Earned.module.css';
import { Level } from './Level';
import { MedalList } from './MedalList';

/** What the game earned me, in its result. */
export default function Earned({ scene: { room } }: { scene: Scene }) {
  const { t } = useTranslation('honours');
  const reward = useReward(room.id).data;
  useEffect(() => markShown(reward?.medals ?? []), [reward]);
  if (!reward) return null;

  const { withheld, medals, before, after } = reward;
  // Nobody expects anything of a lesson or a trial game.
  const why = withheld && !(withheld === 'table' && room.occasion) && t(`withheld.${withheld}`);
  const counted = after.xp > before.xp;
  if (!counted && medals.length === 0) return why && <p className={styles.why}>{why}</p>;
  return (
    <section aria-label={t('earned.title')} className={styles.earned}>
      {counted && <Level now={after} before={before} />}
      {counted && <Takings reward={reward} />}
      {medals.length > 0 && (
        <MedalList variant="new" medals={medals} label={t('newMedals', { count: medals.length })} />
      )}
      {why && <p className={styles.why}>{why}</p>}
    </section>
  );
}

function Takings({ reward }: { reward: Reward }) {
  const { t } = useTranslation('honours');
  const { before, after, streak, win_gold, event_gold } = reward;
  return (
    <ul className={styles.takings}>
      <li>
        <b>{t('earned.xp', { xp: after.xp - before.xp })}</b>
      </li>
      {win_gold > 0 && (
        <li>
          <Gold signed amount={win_gold} />
          {streak > 1 ? t('earned.streak', { streak }) : t('earned.win')}
        </li>
      )}
      {event_gold > 0 && (
        <li>
          <Gold signed amount={event_gold} />
          {t('earned.events')}
        </li>
      )}
    </ul>
  );
}
