import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { encode } from 'uqr';
import { usePublicUrl } from '../../api/session';
import { CopyLink } from '../../ui';
import styles from './Invitation.module.css';

export function Invitation({ code }: { code: string }) {
  const { t } = useTranslation('room');
  const address = `${usePublicUrl()}join/${code}`;
  return (
    <div className={styles.invitation}>
      <QrCode text={address} label={t('qr')} />
      <div className={styles.code}>
        <p>{t('code')}</p>
        <strong data-testid="join-code">
          <span>{code.slice(0, 4)}</span>
          <span>{code.slice(4)}</span>
        </strong>
        <p>{t('inviteHelp')}</p>
      </div>
      <CopyLink className={styles.link} label={t('link')} value={address} />
    </div>
  );
}

function QrCode({ text, label }: { text: string; label: string }) {
  const { size, data } = useMemo(() => encode(text, { border: 3 }), [text]);
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={styles.qr}
    >
      <path d={squares.join('')} />
    </svg>
  );
}
