import { useTranslation } from 'react-i18next';
import { momentText } from '../chat/Moment';
import type { Summary } from './api';

const FRACTIONS = ['', '¼', '½', '¾'];

/** Such as 2½. */
export function pointsText(points: number): string {
  const [whole, fraction = ''] = [Math.floor(points), FRACTIONS[Math.round((points % 1) * 4)]];
  return whole === 0 && fraction ? fraction : `${whole}${fraction}`;
}

/** How far a tournament has got, in a few words. */
export function useProgress(): (tournament: Summary) => string {
  const { t, i18n } = useTranslation('tournaments');
  return ({ stage, next_at, round, planned_rounds, winners }) => {
    if (stage === 'running') return t('stages.running', { round, rounds: planned_rounds });
    if (stage === 'sign_up' && next_at) return t('startsAt', { time: momentText(next_at) });
    if (stage !== 'over' || winners.length === 0) return t(`stages.${stage}`);
    const names = winners.map(({ name }) => name || t('lobby:anonymous'));
    return t('wonBy', { names: new Intl.ListFormat(i18n.language).format(names) });
  };
}
