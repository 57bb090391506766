import { Check, Copy } from 'lucide-react';
import { useEffect, useMemo, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { encode } from 'uqr';
import { usePublicUrl } from '../../api/session';
import { Button, Input, toast } from '../../ui';
import { copyFrom } from '../../ui/clipboard';
import styles from './Invitation.module.css';

const COPIED_MS = 2500;

export function Invitation({ code }: { code: string }) {
  const { t } = useTranslation('room');
  const address = `${usePublicUrl()}join/${code}`;
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), COPIED_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  const copy = async () => {
    if (field.current && (await copyFrom(field.current))) setCopied(true);
    else toast(t('copyByHand'));
  };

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
      <div className={styles.link}>
        <Input
          ref={field}
          readOnly
          aria-label={t('link')}
          value={address}
          onFocus={(event) => event.target.select()}
        />
        <Button
          variant="primary"
          icon={copied ? Check : Copy}
          aria-live="polite"
          onClick={() => void copy()}
        >
          {t(copied ? 'copied' : 'copy')}
        </Button>
      </div>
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
