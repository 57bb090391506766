import { useQuery } from '@tanstack/react-query';
import { TriangleAlert } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { answerOf, api } from '../../api/client';
import type { BotDiagnostics } from '../../api/replays';
import { Loaded } from '../../app/Loaded';
import { findGame } from '../../games/catalog';
import { Block, Icon, usePreferences } from '../../ui';
import styles from './BotsPanel.module.css';

const REFRESH_MS = 5000;
const COUNTS = ['decisions', 'timeouts', 'overloads', 'panics', 'stale'] as const;
const PERCENTILES = ['p50', 'p95', 'p99'] as const;

/** The console's view of the bots. */
export default function BotsPanel() {
  const figures = useQuery({
    queryKey: ['bot diagnostics'],
    queryFn: () => answerOf(api.GET('/api/diagnostics/ai')),
    refetchInterval: REFRESH_MS,
  });
  return <Loaded query={figures}>{(figures) => <Figures figures={figures} />}</Loaded>;
}

function Figures({ figures }: { figures: BotDiagnostics }) {
  const { t } = useTranslation('insight');
  const { language } = usePreferences();
  const number = (figure?: number) => figure?.toLocaleString(language) ?? '–';
  const { levels, games } = figures;
  const tiles = {
    workers: `${figures.busy_workers} / ${figures.workers}`,
    queue: `${figures.queue_depth} / ${figures.queue_limit}`,
    peak: number(figures.peak_queue_depth),
    decisions: number(figures.decisions),
    fallbacks: number(figures.fallbacks),
    restarts: number(figures.worker_restarts),
  };
  const offered = levels.length === 0 ? 'off' : levels.includes('expert') ? 'on' : 'noExpert';

  return (
    <>
      <Block title={t('panel.pool')}>
        <p>
          {t(`panel.${offered}`)} {t('panel.since')}
        </p>
        <dl className={styles.tiles}>
          {Object.entries(tiles).map(([name, figure]) => (
            <div key={name}>
              <dt>{t(`panel.${name}`)}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
      </Block>
      <Block title={t('panel.byGame')}>
        <div className={styles.table} role="group" aria-label={t('panel.byGame')} tabIndex={0}>
          <table>
            <thead>
              <tr>
                {['game', ...COUNTS, ...PERCENTILES, 'expert', 'model'].map((name) => (
                  <th key={name} scope="col">
                    {t(`panel.${name}`)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {games.map(({ game, model, duration_ms, expert_ms, ...counts }) => (
                <tr key={game}>
                  <th scope="row">{findGame(game)?.name[language] ?? game}</th>
                  {COUNTS.map((name) => (
                    <td key={name}>{number(counts[name])}</td>
                  ))}
                  {PERCENTILES.map((name) => (
                    <td key={name}>{number(duration_ms?.[name])}</td>
                  ))}
                  <td>{number(expert_ms)}</td>
                  <td>
                    {model ? t(`panel.sources.${model.source}`, { version: model.version }) : '–'}
                    {model && (
                      <small>
                        {['differs', 'unreadable'].includes(model.fingerprint) && (
                          <Icon of={TriangleAlert} />
                        )}
                        {t(`panel.fingerprints.${model.fingerprint}`)}
                      </small>
                    )}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </Block>
    </>
  );
}
