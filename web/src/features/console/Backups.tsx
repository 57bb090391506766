import { Archive, Download, ShieldCheck } from 'lucide-react';
import { Trans, useTranslation } from 'react-i18next';
import { siteUrl } from '../../api/address';
import { api } from '../../api/client';
import type { components } from '../../api/schema.gen';
import { Loaded } from '../../app/Loaded';
import { Block, Button, Empty, LinkButton } from '../../ui';
import { momentText } from '../chat/Moment';
import styles from './Panels.module.css';
import { Line, Verdict } from './parts';
import { change, useBackups } from './queries';

type BackupFile = components['schemas']['BackupFile'];

function sizeText(bytes: number, language: string): string {
  const units = ['kilobyte', 'megabyte', 'gigabyte'];
  const step = Math.min(Math.max(Math.floor(Math.log10(bytes) / 3), 1), units.length);
  const format = { style: 'unit', unit: units[step - 1], maximumFractionDigits: 1 } as const;
  return (bytes / 1000 ** step).toLocaleString(language, format);
}

export default function Backups() {
  const { t } = useTranslation('console');
  return (
    <Loaded query={useBackups()}>
      {({ plan, files }) => {
        if (!plan) return <Steps title={t('backups.off')} name="setUp" />;
        const take = (
          <Button
            size="small"
            variant="primary"
            icon={Archive}
            aria-disabled={plan.running}
            onClick={() => void change(api.POST('/api/console/backups'))}
          >
            {t(plan.running ? 'backups.taking' : 'backups.take')}
          </Button>
        );
        const next = plan.next_at === null ? '' : momentText(plan.next_at);
        return (
          <>
            <Block raised title={t('backups.title')} aside={take}>
              <p className={styles.soft}>
                {t('backups.plan', { next, count: plan.days })} <code>{plan.folder}</code>
              </p>
              {plan.problem && (
                <Verdict tone="bad">{t('backups.problem', { cause: plan.problem })}</Verdict>
              )}
              {files.length === 0 && <Empty icon={Archive} text={t('backups.none')} />}
              <ul className={styles.list} aria-live="polite">
                {files.map((file) => (
                  <Backup key={file.name} file={file} />
                ))}
              </ul>
            </Block>
            <Steps title={t('backups.restoring')} name="restore" />
          </>
        );
      }}
    </Loaded>
  );
}

function Steps({ title, name }: { title: string; name: 'setUp' | 'restore' }) {
  const { t } = useTranslation('console');
  return (
    <Block raised title={title}>
      <ol className={styles.steps}>
        {['first', 'second', 'third'].map((step) => (
          <li key={step}>
            <Trans t={t} i18nKey={`backups.${name}.${step}`} components={{ code: <code /> }} />
          </li>
        ))}
      </ol>
    </Block>
  );
}

function Backup({ file: { name, bytes, taken_at, check } }: { file: BackupFile }) {
  const { t, i18n } = useTranslation('console');
  const verify = () =>
    change(api.POST('/api/console/backups/{name}/verify', { params: { path: { name } } }));
  const tones = { running: 'busy', sound: 'good', failed: 'bad' } as const;
  return (
    <Line
      title={new Date(taken_at).toLocaleString(i18n.language, {
        dateStyle: 'medium',
        timeStyle: 'short',
      })}
      detail={`${name} · ${sizeText(bytes, i18n.language)}`}
      verdict={
        check && (
          <Verdict tone={tones[check.verdict]}>
            {t(`backups.${check.verdict}`, { replace: check })}
          </Verdict>
        )
      }
    >
      <Button size="small" icon={ShieldCheck} onClick={() => void verify()}>
        {t('backups.verify')}
      </Button>
      <LinkButton
        reloadDocument
        size="small"
        icon={Download}
        download={name}
        to={siteUrl(`api/console/backups/${encodeURIComponent(name)}`)}
      >
        {t('backups.download')}
      </LinkButton>
    </Line>
  );
}
