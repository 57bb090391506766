import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { nameIn } from '../../games/eras/atlas/names';
import type { Card, HubMap } from './api';
import { paletteColour, regionColour } from './colours';
import styles from './Maps.module.css';

export function Thumbnail({ width, height, backdrop, regions }: Card['thumbnail']) {
  return (
    <svg
      aria-hidden
      viewBox={`0 0 ${width} ${height}`}
      className={styles.thumbnail}
      style={{ background: paletteColour('ocean'), stroke: paletteColour('border') }}
    >
      <path
        d={backdrop}
        style={{ fill: paletteColour('parchment'), stroke: paletteColour('coast') }}
      />
      {regions.map((path, region) => (
        <path key={region} d={path} style={{ fill: regionColour(region) }} />
      ))}
    </svg>
  );
}

export function useCardText(card: Card): { name: string; description: string; size: string } {
  const { t, i18n } = useTranslation('maps');
  const { description, description_zh } = card;
  return {
    name: nameIn(i18n.language, card) || t('untitled'),
    description: nameIn(i18n.language, { name: description, name_zh: description_zh }),
    size: (['territories', 'regions'] as const)
      .map((what) => t(`counts.${what}`, { count: card[what] }))
      .join(' · '),
  };
}

export function Byline({ author }: Pick<HubMap, 'author'>) {
  const { t } = useTranslation('maps');
  return author ? t('by', { name: author.name }) : t('builtIn');
}

/** A map in a list. The whole of it is its link. */
export function Tile({ card, to, children }: { card: Card; to: string; children: ReactNode }) {
  const { name, size } = useCardText(card);
  return (
    <li className={styles.tile}>
      <Thumbnail {...card.thumbnail} />
      <div>
        <h2>
          <Link to={to}>
            <bdi>{name}</bdi>
          </Link>
        </h2>
        <small>{size}</small>
        {children}
      </div>
    </li>
  );
}
