import { useTranslation } from 'react-i18next';
import type { SheetProps } from '../types';
import { PieceIcon } from './art/PieceArt';
import { countOf, leadOf, reserveOf } from './material';
import styles from './Sheet.module.css';
import type { Seat, View } from './types.gen';
import { resultText, SEATS, sideName } from './words';

/** What each side has left, and who is ahead. */
export function Sheet({ view }: SheetProps<View>) {
  const { t } = useTranslation('snell');
  const rows: Record<string, (seat: Seat) => number> = {
    protectors: (seat) => countOf(view, seat, 'protector'),
    triangles: (seat) => countOf(view, seat, 'triangle'),
    ...(view.variant === 'snell' && { reserve: (seat) => reserveOf(view, seat) }),
  };
  const lead = leadOf(view, 0);
  const standing =
    lead === 0
      ? t('sheet.even')
      : t('sheet.ahead', { side: sideName(t, lead > 0 ? 0 : 1), count: Math.abs(lead) });

  return (
    <table className={styles.sheet}>
      <caption>{view.result ? resultText(t, view.result) : standing}</caption>
      <thead>
        <tr>
          <td />
          {SEATS.map((seat) => (
            <th key={seat} scope="col">
              <PieceIcon figure={{ seat, kind: 'king', quarters: 0 }} tile />
              {sideName(t, seat)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Object.entries(rows).map(([name, count]) => (
          <tr key={name}>
            <th scope="row">{t(`sheet.${name}`)}</th>
            {SEATS.map((seat) => (
              <td key={seat}>{count(seat)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
