import { useTranslation } from 'react-i18next';
import { cardName } from '../cards/names';
import { InlineCard } from '../cards/PlayingCard';
import { useLayout } from '../cards/table/Felt';
import { type Layout, type Pose, seatPose } from '../cards/table/layout';
import { Sprite } from '../cards/table/Sprite';
import { findEvent } from '../cards/table/words';
import type { Props } from './Board';
import styles from './Kitty.module.css';

/** The nth card of the kitty from its top. It lies high, to leave room for the bids. */
export function kittyPose({ centre, trickCard }: Layout, depth = 0): Pose {
  return {
    x: centre.x - depth * 3,
    y: centre.y - trickCard * 0.2 + depth * 1.5,
    width: trickCard,
    angle: depth * -3,
  };
}

/** The kitty and its upcard, until play begins. */
export function Kitty({ view, events, seat }: Props) {
  const { t } = useTranslation('euchre');
  const layout = useLayout();
  const clearing = findEvent(events, 'play_begins');
  if (view.call && (view.phase === 'playing' || view.phase === 'scored') && !clearing) return null;

  const dealer = { pose: seatPose(layout, view.dealer) };
  const away = clearing && { ...dealer, delay: 350 };
  const turnedDown = view.passes >= 4;
  const card = cardName(t, view.upcard);
  const top = kittyPose(layout);
  // The viewer's own hand shows the upcard's way into it.
  const leaving = view.upcard_taken && seat !== view.dealer && findEvent(events, 'picked_up');
  return (
    <>
      {[3, 2, 1].map((depth) => (
        <Sprite key={depth} card={null} pose={kittyPose(layout, depth)} to={away} />
      ))}
      {findEvent(events, 'discarded') && <Sprite card={null} pose={top} from={dealer} to={away} />}
      {(!view.upcard_taken || leaving) && (
        <Sprite
          key={String(turnedDown)}
          card={turnedDown ? null : view.upcard}
          label={t(turnedDown ? 'upcardDown' : 'upcard', { card })}
          className={
            findEvent(events, 'dealt')
              ? styles.turningUp
              : findEvent(events, 'turned_down') && styles.turning
          }
          pose={top}
          to={leaving ? dealer : away}
        />
      )}
      {(turnedDown || view.upcard_taken) && !clearing && (
        <p className={styles.note} style={{ left: top.x, top: top.y }} aria-hidden>
          <InlineCard card={view.upcard} />
          {t(turnedDown ? 'turnedDown' : 'pickedUp')}
        </p>
      )}
    </>
  );
}
