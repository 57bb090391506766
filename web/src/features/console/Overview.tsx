import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { answerOf, api } from '../../api/client';
import { usePolicy } from '../../api/session';
import { Loaded } from '../../app/Loaded';
import { findGame } from '../../games/catalog';
import { Cover } from '../../games/Cover';
import { Block, usePreferences } from '../../ui';
import { momentText } from '../chat/Moment';
import styles from './Panels.module.css';
import { Verdict } from './parts';
import { CONSOLE_KEY, REFRESH_MS, useBackups } from './queries';

export default function Overview() {
  const { t } = useTranslation('console');
  const { language } = usePreferences();
  const policy = usePolicy();
  const overview = useQuery({
    queryKey: [CONSOLE_KEY, 'overview'],
    queryFn: () => answerOf(api.GET('/api/console/overview')),
    refetchInterval: REFRESH_MS,
  });
  return (
    <Loaded query={overview}>
      {({ release, started_at, storing, people, tables }) => {
        const total = (status: 'playing' | 'waiting') =>
          tables.reduce((sum, count) => sum + count[status], 0);
        const figures = { playing: total('playing'), waiting: total('waiting'), ...people };
        return (
          <>
            <dl className={styles.figures}>
              {Object.entries(figures).map(([name, figure]) => (
                <div key={name}>
                  <dt>{t(`overview.${name}`)}</dt>
                  <dd>{figure.toLocaleString(language)}</dd>
                </div>
              ))}
            </dl>
            <Block raised title={t('overview.health')}>
              <Verdict tone={storing ? 'good' : 'bad'}>
                {t(storing ? 'overview.storing' : 'overview.notStoring')}
              </Verdict>
              <BackupHealth />
              <p className={styles.soft}>
                {[
                  t('overview.release', { release, since: momentText(started_at) }),
                  t(`overview.registration.${policy?.registration ?? 'open'}`),
                  t(policy?.mail ? 'overview.mail' : 'overview.noMail'),
                ].join(' · ')}
              </p>
            </Block>
            <Block raised title={t('overview.games')}>
              <ul className={`${styles.list} ${styles.games}`}>
                {tables.map(({ game, playing, waiting }) => {
                  const entry = findGame(game);
                  return (
                    <li key={game}>
                      {entry && <Cover entry={entry} className={styles.cover} />}
                      <div className={styles.about}>
                        <strong>{entry?.name[language] ?? game}</strong>
                        <span className={styles.soft}>
                          {t('overview.counts', { playing, waiting })}
                        </span>
                      </div>
                    </li>
                  );
                })}
              </ul>
            </Block>
          </>
        );
      }}
    </Loaded>
  );
}

function BackupHealth() {
  const { t } = useTranslation('console');
  const backups = useBackups().data;
  if (!backups) return null;
  const newest = backups.files[0];
  const trouble = backups.plan ? backups.plan.problem && 'backupFailed' : 'noBackups';
  if (trouble) {
    return (
      <Verdict tone="bad">
        {t(`overview.${trouble}`)} <Link to="/console/backups">{t('overview.seeBackups')}</Link>
      </Verdict>
    );
  }
  if (!newest) return <Verdict tone="busy">{t('backups.none')}</Verdict>;
  return (
    <Verdict tone="good">{t('overview.backedUp', { time: momentText(newest.taken_at) })}</Verdict>
  );
}
