import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../../ui';
import { Stone } from './art/Stone';
import { COLOURS, count, kinds } from './gems';
import styles from './Payment.module.css';
import type { Choice, Gem, Offer, Tokens } from './types.gen';

interface PaymentProps {
  offer: Offer;
  /** The viewer's tokens. */
  held?: Tokens;
  payment?: Choice;
  /** Every way to buy the card now. */
  payments: readonly Choice[];
  onChange(payment: Choice): void;
}

/** A card's price by colour. Paying less of a colour moves to the payment in which gold stands in for it. */
export function Payment({
  offer: { face, price },
  held,
  payment,
  payments,
  onChange,
}: PaymentProps) {
  const { t } = useTranslation('gems');
  const columns: Gem[] = [
    ...kinds(face.cost),
    ...(held && count(held, 'gold') > 0 ? (['gold'] as const) : []),
  ];
  const row = (name: string, cell: (gem: Gem) => ReactNode, className?: string) => (
    <tr className={className}>
      <th scope="row">{t(`panel.${name}`)}</th>
      {columns.map((gem) => (
        <td key={gem}>{cell(gem)}</td>
      ))}
    </tr>
  );
  const coloursOf = (tokens: Tokens) => (gem: Gem) => gem !== 'gold' && count(tokens, gem);

  function stepper(paid: Tokens, gem: Gem, step: 1 | -1) {
    if (gem === 'gold' || payments.length < 2) return null;
    const next = payments.find(({ tokens }) =>
      COLOURS.every(
        (each) => count(tokens, each) === count(paid, each) + (each === gem ? step : 0),
      ),
    );
    return (
      <button
        type="button"
        aria-label={t(step > 0 ? 'panel.more' : 'panel.fewer', { gem: t(`gems.${gem}`) })}
        aria-disabled={!next}
        onClick={() => next && onChange(next)}
      >
        <Icon of={step > 0 ? Plus : Minus} size="0.95em" />
      </button>
    );
  }

  return (
    <table className={styles.payment}>
      <tbody>
        <tr>
          <th scope="row">{t('panel.cost')}</th>
          {columns.map((gem) => (
            <th key={gem} scope="col">
              <span>
                <Stone gem={gem} />
                <span className="visually-hidden">{t(`gems.${gem}`)}</span>
                {coloursOf(face.cost)(gem)}
              </span>
            </th>
          ))}
        </tr>
        {price && row('owed', coloursOf(price.owed))}
        {held && row('held', (gem) => count(held, gem))}
        {payment
          ? row(
              'pay',
              (gem) => (
                <span>
                  {stepper(payment.tokens, gem, -1)}
                  <b>{count(payment.tokens, gem)}</b>
                  {stepper(payment.tokens, gem, 1)}
                </span>
              ),
              styles.result,
            )
          : price && row('lacking', coloursOf(price.lacking), styles.result)}
      </tbody>
    </table>
  );
}
