import { Check, TriangleAlert } from 'lucide-react';
import type { CSSProperties } from 'react';
import { useTranslation } from 'react-i18next';
import type { Reasoning } from '../../api/replays';
import type { Description } from '../../games/types';
import { Icon } from '../../ui';
import { percent } from '../replay/review/mistakes';
import { Said } from '../replay/Stage';
import styles from './Reasons.module.css';

interface ReasonsProps {
  game: string;
  reasoning: Reasoning;
  describe(move: string): Description;
}

/** What a move is for, and how the bot came to it. */
export function Why({ game, reasoning: { aim, reason } }: Omit<ReasonsProps, 'describe'>) {
  const { t } = useTranslation(['insight', game]);
  const purpose = aim && t(`${game}:aims.${aim}`, { defaultValue: '' });
  return (
    <div className={styles.why}>
      {purpose && <p>{purpose}</p>}
      <p>{t(`reasons.${reason}`, { defaultValue: '' })}</p>
    </div>
  );
}

function Bar({ share, label, figure }: { share: number; label: string; figure: string }) {
  return (
    <span className={styles.bar}>
      <span>{label}</span>
      <i style={{ '--share': share } as CSSProperties} />
      <b>{figure}</b>
    </span>
  );
}

/** The moves that were weighed, and the effort spent. */
export function Weighing({ reasoning, describe }: Omit<ReasonsProps, 'game'>) {
  const { t, i18n } = useTranslation('insight');
  const { candidates, weighed, nodes, millis, workers, trouble } = reasoning;
  const short = new Intl.NumberFormat(i18n.language, {
    notation: 'compact',
    maximumSignificantDigits: 3,
  });
  const mostVisits = Math.max(1, ...candidates.map(({ visits }) => visits));
  const values = candidates.map(({ value }) => value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  // A value has no scale of its own, so its bar runs from the worst shown, which keeps a stub, to the best.
  const standing = (value: number) => (high > low ? 0.1 + (0.9 * (value - low)) / (high - low) : 1);
  const effort = [
    candidates.length > 0 && t('weighed', { count: weighed }),
    nodes > 0 && t('nodes', { count: nodes, nodes: short.format(nodes) }),
    t('millis', { millis: Math.max(1, millis) }),
    workers > 1 && t('workers', { count: workers }),
  ];
  return (
    <>
      {candidates.length > 0 && (
        <ol className={styles.candidates} aria-label={t('candidates')}>
          {candidates.map(({ move, visits, value, chance }) => (
            <li key={move}>
              <span className={styles.move}>
                {move === reasoning.move && <Icon of={Check} label={t('chosen')} />}
                <Said {...describe(move)} />
              </span>
              {mostVisits > 1 && (
                <Bar
                  share={visits / mostVisits}
                  label={t('visits')}
                  figure={short.format(visits)}
                />
              )}
              {chance === null ? (
                <Bar share={standing(value)} label={t('value')} figure={short.format(value)} />
              ) : (
                <Bar share={chance} label={t('chance')} figure={percent(chance)} />
              )}
            </li>
          ))}
        </ol>
      )}
      {trouble && (
        <p className={styles.trouble}>
          <Icon of={TriangleAlert} />
          {t(`troubles.${trouble}`)}
        </p>
      )}
      <p className={styles.effort}>{effort.filter(Boolean).join(' · ')}</p>
    </>
  );
}
