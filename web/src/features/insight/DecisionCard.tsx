import { EyeOff } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { InsightCard } from '../../api/replays';
import { Avatar, Icon } from '../../ui';
import type { Cast } from '../replay/cast';
import { Said } from '../replay/Stage';
import styles from './Insight.module.css';
import { Weighing, Why } from './Reasons';

interface DecisionCardProps {
  cast: Cast;
  table: string;
  card: InsightCard;
  /** The board shows the position in which it was made. */
  shown: boolean;
  onShow(): void;
}

export function DecisionCard({ cast, table, card, shown, onShow }: DecisionCardProps) {
  const { t } = useTranslation(['insight', 'ui']);
  const { number, seat, view, events, reasoning, step } = card;
  const player = cast.players[seat];
  const describe = (move: string) => cast.move(move, view, seat);
  const level = reasoning?.level ?? player?.bot;
  return (
    <li className={styles.card} data-shown={shown || undefined}>
      <header>
        {player && <Avatar player={player} size={24} />}
        <h3>
          <bdi>{player?.name}</bdi> {level && <small>{t(`ui:levels.${level}`)}</small>}
        </h3>
        <span>{t('number', { number })}</span>
      </header>
      {reasoning ? (
        <>
          <strong>
            <Said {...describe(reasoning.move)} />
          </strong>
          <Why game={cast.game.id} reasoning={reasoning} />
          <Weighing reasoning={reasoning} describe={describe} />
        </>
      ) : (
        <>
          <strong>
            <Said {...(cast.events(events, view, null)[0] ?? { text: t('moved') })} />
          </strong>
          <p className={styles.withheld}>
            <Icon of={EyeOff} />
            {t('withheld')}
          </p>
        </>
      )}
      <footer>
        <button type="button" aria-pressed={shown} onClick={onShow}>
          {t('showPosition')}
        </button>
        {step !== null && (
          <Link to={`/replay/${table}?step=${step - 1}&view=${seat}`}>{t('inReplay')}</Link>
        )}
      </footer>
    </li>
  );
}
