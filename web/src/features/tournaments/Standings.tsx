import clsx from 'clsx';
import { useTranslation } from 'react-i18next';
import { Block } from '../../ui';
import styles from '../ratings/Board.module.css';
import { PersonLink } from '../ratings/PersonLink';
import { Place } from '../ratings/Place';
import type { Tournament } from './api';
import own from './TournamentPage.module.css';
import { pointsText } from './words';

const TIE_BREAKS = {
  round_robin: ['direct', 'sonneborn_berger', 'wins'],
  swiss: ['buchholz', 'sonneborn_berger', 'wins'],
} as const;
/** The latest so many rounds have a column. */
const ROUND_COLUMNS = 7;

export function Standings({ tournament }: { tournament: Tournament }) {
  const { t } = useTranslation(['tournaments', 'ui']);
  const { standings, entrants, rounds, settings, me, stage } = tournament;
  const tieBreaks = TIE_BREAKS[settings.format];
  const mine = me === null ? undefined : entrants[me];
  const shown = [...rounds.keys()].slice(-ROUND_COLUMNS);
  return (
    <Block title={t(stage === 'over' ? 'finalStandings' : 'standings')}>
      <div className={styles.frame}>
        <table aria-label={t('standings')}>
          <thead>
            <tr>
              <th scope="col">{t('columns.place')}</th>
              <th scope="col" className={styles.who}>
                {t(settings.fixed_teams ? 'columns.team' : 'columns.player')}
              </th>
              {shown.map((round) => (
                <th key={round} scope="col" className={own.wide}>
                  <abbr title={t('round', { round: round + 1 })}>{round + 1}</abbr>
                </th>
              ))}
              <th scope="col">{t('columns.points')}</th>
              {tieBreaks.map((key) => (
                <th key={key} scope="col" className={clsx(key === 'wins' && own.wide)}>
                  <abbr title={t(`tieBreaks.${key}.name`)}>{t(`tieBreaks.${key}.short`)}</abbr>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {standings.map((line) => (
              <tr key={line.side} className={clsx(line.side === mine?.side && styles.mine)}>
                <td>
                  <Place place={line.place} plain={line.points === 0} />
                </td>
                <th scope="row" className={styles.who}>
                  {entrants.map(
                    (entrant, index) =>
                      entrant.side === line.side && (
                        <div key={index}>
                          <PersonLink person={entrant.user} size={26} />
                          {entrant.out ? (
                            <small>{t(`out.${entrant.out}`)}</small>
                          ) : (
                            entrant === mine && <small>({t('ui:you')})</small>
                          )}
                        </div>
                      ),
                  )}
                </th>
                {shown.map((round) => {
                  const points = line.rounds[round];
                  return (
                    <td key={round} className={clsx(styles.soft, own.wide)}>
                      {points == null ? '–' : pointsText(points)}
                    </td>
                  );
                })}
                <td className={styles.score}>{pointsText(line.points)}</td>
                {tieBreaks.map((key) => (
                  <td key={key} className={clsx(styles.soft, key === 'wins' && own.wide)}>
                    {pointsText(line[key])}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p className={styles.note}>
        {t('tieBreaks.order')} {tieBreaks.map((key) => t(`tieBreaks.${key}.about`)).join(' ')}
      </p>
    </Block>
  );
}
