import { RotateCcw } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../../ui';
import { SuitSign } from '../cards/PlayingCard';
import { HandResult } from '../cards/table/HandResult';
import { findEvent } from '../cards/table/words';
import type { Props } from './Board';
import { TEAMS } from './hand';
import { verdictText } from './narration';

export function Result({ view, events, seat, players, teamNames }: Props) {
  const { t } = useTranslation('euchre');
  const score = view.sheet.at(-1);
  if (!score || view.phase !== 'scored') return null;
  return (
    <HandResult
      emblem={
        score.call ? <SuitSign suit={score.call.trump} /> : <Icon of={RotateCcw} size="1em" />
      }
      title={t(`verdicts.${score.verdict}`)}
      note={verdictText(score, { t, players, seat, teamNames, view })}
      headings={{ points: t('cards:thisHand'), total: t('cards:total') }}
      afterTrick={Boolean(findEvent(events, 'trick_taken'))}
      rows={TEAMS.map((team) => ({
        name: teamNames[team],
        points: score.points[team],
        total: view.totals[team],
        stressed: score.points[team] > 0,
      }))}
    />
  );
}
