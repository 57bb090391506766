/** Cards and nobles. Each fills its parent, whatever its shape. */
import clsx from 'clsx';
import { Check } from 'lucide-react';
import type { CSSProperties } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../../ui';
import { tierTone, tinted, TONES } from './art/palette';
import { Portrait } from './art/Portrait';
import { Scene } from './art/Scene';
import { outlineOf, Stone } from './art/Stone';
import { count, kinds, spread, total } from './gems';
import styles from './Pieces.module.css';
import type { Face, Gem, NobleFace, Price, Tokens } from './types.gen';

const NUMERALS = ['I', 'II', 'III'];
/** Where a number looks centred in an outline that is heavier at one end. */
const PIP_CENTRES: Partial<Record<Gem, number>> = { white: -7, red: 9, gold: 5 };

/** A number on the outline of a stone. */
function Pip({ gem, amount }: { gem: Gem; amount: number }) {
  const { base, light, ink } = TONES[gem];
  return (
    <svg aria-hidden viewBox="-56 -56 112 112" className={styles.pip} strokeLinejoin="round">
      <path d={outlineOf(gem)} fill={base} stroke={light} strokeWidth={11} paintOrder="stroke" />
      <text y={(PIP_CENTRES[gem] ?? 0) + 25} fill={ink} stroke={base}>
        {amount}
      </text>
    </svg>
  );
}

/** With a price, a strip along the foot says what is still missing. */
export function Card({ face, price }: { face: Face; price?: Price | null }) {
  return (
    <span aria-hidden className={styles.frame}>
      <span className={styles.card} style={tinted(face.bonus)}>
        <Scene id={face.id} tier={face.tier} bonus={face.bonus} />
        <span className={styles.head}>
          <b>{face.points || ''}</b>
          <Stone gem={face.bonus} />
        </span>
        <span className={styles.cost}>
          {kinds(face.cost).map((gem) => (
            <Pip key={gem} gem={gem} amount={count(face.cost, gem)} />
          ))}
        </span>
        {price && <PriceStrip price={price} />}
      </span>
    </span>
  );
}

function PriceStrip({ price }: { price: Price }) {
  const { t } = useTranslation('gems');
  if (price.short === 0) {
    return (
      <span className={clsx(styles.strip, styles.affordable)}>
        <Icon of={Check} size="1em" />
        <span className={styles.verdict}>
          {t(total(price.owed) > 0 ? 'strip.affordable' : 'strip.free')}
        </span>
      </span>
    );
  }
  // Gold comes straight off a single missing colour. Among several it could go to any, so it is shown apart.
  const colours = kinds(price.lacking);
  const gold = colours.length > 1 ? total(price.lacking) - price.short : 0;
  return (
    <span className={styles.strip} data-terms={colours.length + Math.min(gold, 1)}>
      <small>{t('strip.need')}</small>
      {colours.map((gem) => (
        <span key={gem} className={styles.lack}>
          <Stone gem={gem} />
          {colours.length > 1 ? count(price.lacking, gem) : price.short}
        </span>
      ))}
      {gold > 0 && (
        <span className={clsx(styles.lack, styles.credit)}>
          −{gold}
          <Stone gem="gold" />
        </span>
      )}
      <span className={styles.short}>{price.short}</span>
    </span>
  );
}

export function CardBack({ tier }: { tier: number }) {
  return (
    <span aria-hidden className={styles.frame}>
      <span className={styles.back} style={{ '--base': tierTone(tier) } as CSSProperties}>
        <b>{NUMERALS[tier - 1]}</b>
      </span>
    </span>
  );
}

/** With `bonuses`, a bar under each requirement shows how much of it they meet. */
export function Noble({ noble, bonuses }: { noble: NobleFace; bonuses?: Tokens }) {
  return (
    <span aria-hidden className={styles.frame}>
      <span className={styles.noble}>
        <Portrait id={noble.id} />
        <b>{noble.points}</b>
        <span className={styles.needs}>
          {kinds(noble.needs).map((gem) => (
            <span key={gem}>
              <Pip gem={gem} amount={count(noble.needs, gem)} />
              {bonuses && (
                <span className={styles.progress}>
                  {Array.from({ length: count(noble.needs, gem) }, (_, step) => (
                    <i key={step} data-met={step < count(bonuses, gem)} />
                  ))}
                </span>
              )}
            </span>
          ))}
        </span>
      </span>
    </span>
  );
}

/** Loose stones in a line of text. */
export function Stones({ tokens }: { tokens: Tokens }) {
  return (
    <span aria-hidden className={styles.stones}>
      {spread(tokens).map((gem, index) => (
        <Stone key={index} gem={gem} />
      ))}
    </span>
  );
}
