/** An item as it will look, drawn by the same parts as the real boards. */
import clsx from 'clsx';
import { lazy, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { useMe } from '../../../api/session';
import { ErrorBoundary } from '../../../app/ErrorBoundary';
import { Deck } from '../../../games/cards/Deck';
import { PlayingCard } from '../../../games/cards/PlayingCard';
import { tableStyle, useOwnLooks } from '../../../games/ownLooks';
import { Avatar } from '../../../ui';
import type { Looks } from '../../../ui/looks';
import { EmoteArt } from '../../chat/emotes';
import { Banner } from '../Banner';
import type { Item } from '../stock';
import { DicePreview, MapSketch } from './ErasPreviews';
import styles from './Preview.module.css';
import { SnellPreview } from './SnellPreview';

const LiveMap = lazy(() => import('./LiveMap'));

interface PreviewProps {
  slot: Item['slot'];
  /** Without one, the plain look. */
  item?: Item;
  large?: boolean;
}

/** The item is shown together with whatever else I wear. */
export function Preview({ slot, item, large = false }: PreviewProps) {
  const looks = { ...useOwnLooks(), [slot]: item?.id };
  const live = large && (slot === 'units' || slot === 'marker' || slot === 'map');
  const sketch = <Scene {...{ slot, item, looks, large }} />;
  return (
    <div aria-hidden={!live} className={clsx(styles.preview, large && styles.large)}>
      {live ? (
        <ErrorBoundary>
          <Suspense fallback={sketch}>
            <LiveMap looks={looks} />
          </Suspense>
        </ErrorBoundary>
      ) : (
        sketch
      )}
    </div>
  );
}

function Scene({ slot, item, looks, large }: PreviewProps & { looks: Looks; large: boolean }) {
  switch (slot) {
    case 'back':
      return <Cards looks={looks} cards={large ? [null, null, 'QH'] : [null, null]} />;
    case 'table':
      return <Cards small looks={looks} cards={[null, 'AS', 'QH']} />;
    case 'pieces':
    case 'board':
      return <SnellPreview looks={looks} large={large} />;
    case 'units':
    case 'marker':
    case 'map':
      return <MapSketch looks={looks} close={slot !== 'map'} />;
    case 'dice':
      return <DicePreview looks={looks} large={large} />;
    case 'icon':
    case 'frame':
    case 'banner':
      return <Portrait looks={looks} wide={slot === 'banner'} named={large} />;
    case 'emotes':
      return <Emotes emotes={item?.emotes ?? []} worded={large} />;
  }
}

function Cards({
  looks,
  cards,
  small,
}: {
  looks: Looks;
  cards: (string | null)[];
  small?: boolean;
}) {
  return (
    <div className={styles.cloth} style={tableStyle(looks.table)}>
      <Deck back={looks.back}>
        {cards.map((card, index) => {
          const place = index - (cards.length - 1) / 2;
          const style = { rotate: `${place * 8}deg`, translate: `0 ${place ** 2 * 1.5}cqh` };
          return (
            <span key={index} style={style} className={styles.card}>
              <PlayingCard card={card} width={small ? '34cqh' : '52cqh'} />
            </span>
          );
        })}
      </Deck>
    </div>
  );
}

function Portrait({ looks, wide, named }: { looks: Looks; wide: boolean; named: boolean }) {
  const { t } = useTranslation('shop');
  const user = useMe()?.user ?? { name: t('you') };
  return (
    <Banner looks={looks} className={clsx(styles.portrait, wide && styles.wide)}>
      <Avatar player={{ ...user, looks }} size={wide ? '26cqh' : '54cqh'} />
      {named && <bdi>{user.name}</bdi>}
    </Banner>
  );
}

function Emotes({ emotes, worded }: { emotes: string[]; worded: boolean }) {
  const { t } = useTranslation('chat');
  return (
    <div className={styles.emotes}>
      {emotes.map((emote) => (
        <span key={emote}>
          <EmoteArt emote={emote} size={48} />
          {worded && t(`emotes.${emote}`)}
        </span>
      ))}
    </div>
  );
}
