import clsx from 'clsx';
import { Bot } from 'lucide-react';
import { type CSSProperties, useState } from 'react';
import { siteUrl } from '../api/address';
import type { Player } from '../games/types';
import styles from './Avatar.module.css';
import { AVATAR_ICONS, type AvatarIcon } from './avatarIcons';
import { Icon } from './Icon';
import { artOf } from './looks';

const COLOURS = [
  '#9c3a45',
  '#a3541f',
  '#7d6414',
  '#3f7236',
  '#1f7068',
  '#2f6396',
  '#5d509e',
  '#8d3f7c',
];

function colourOf({ name, tint }: AvatarProps['player']): string | undefined {
  const hash = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 7);
  // A stride of three keeps neighbouring seats far apart in hue.
  return COLOURS[(tint === undefined ? hash : tint * 3 + 1) % COLOURS.length];
}

/** "Player 2" is better told by its number than by its letter. */
function initialOf(name: string): string | undefined {
  return / (\d)$/.exec(name)?.[1] ?? [...name][0]?.toUpperCase();
}

interface AvatarProps {
  player: Pick<Player, 'name'> & Partial<Player>;
  /** Pixels, or any CSS length. */
  size?: number | string;
  className?: string;
}

/** A picture that cannot be had, as by a visitor who is not signed in, gives way to the initial. */
function Face({ name, avatar, looks }: AvatarProps['player']) {
  const [failed, setFailed] = useState<string>();
  if (looks?.icon) return <img alt="" className={styles.picture} src={artOf(looks.icon)} />;
  const [kind, key = ''] = avatar?.split(':') ?? [];
  if (kind === 'icon' && key in AVATAR_ICONS) {
    const { ground, art } = AVATAR_ICONS[key as AvatarIcon];
    return (
      <svg viewBox="0 0 48 48" className={styles.picture} style={{ background: ground }}>
        {art}
      </svg>
    );
  }
  if (kind !== 'upload' || failed === key) return initialOf(name);
  return (
    <img
      alt=""
      draggable={false}
      className={styles.picture}
      src={siteUrl(`api/avatars/${key}`)}
      onError={() => setFailed(key)}
    />
  );
}

/** A person is a round token with a picture or an initial, a bot a square one. The name belongs beside it. */
export function Avatar({ player, size = 32, className }: AvatarProps) {
  const style = {
    '--size': typeof size === 'number' ? `${size}px` : size,
    backgroundColor: colourOf(player),
  } as CSSProperties;
  const frame = !player.bot && player.looks?.frame;
  const away = !player.bot && player.online === false;
  return (
    <span
      aria-hidden
      className={clsx(
        styles.avatar,
        player.bot && styles.bot,
        away && styles.away,
        frame && styles.framed,
        className,
      )}
      style={style}
    >
      {player.bot ? <Icon of={Bot} size="62%" /> : <Face {...player} />}
      {frame && <img alt="" className={styles.frame} src={artOf(frame)} />}
    </span>
  );
}
