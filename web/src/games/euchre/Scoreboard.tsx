import { useTranslation } from 'react-i18next';
import { suitName } from '../cards/names';
import { InlineSuit } from '../cards/PlayingCard';
import { Facts, useLayout } from '../cards/table/Felt';
import { handNumber } from '../cards/table/words';
import type { Props } from './Board';
import styles from './Board.module.css';
import { teamOf, TEAMS } from './hand';
import { TeamMark } from './TeamMark';

const TRICKS = [1, 2, 3, 4, 5];

/** The score, each team's tricks in this hand, and trumps. */
export function Scoreboard({ view, seat, teamNames }: Props) {
  const { t } = useTranslation('euchre');
  const narrow = useLayout().shape === 'narrow';
  const teams = teamOf(seat ?? 0) === 0 ? TEAMS : TEAMS.toReversed();
  return (
    <>
      <Facts>
        <table className={styles.slate} aria-label={t('score')}>
          <tbody>
            {teams.map((team) => {
              const tricks = view.seats[team].tricks + (view.seats[team + 2]?.tricks ?? 0);
              return (
                <tr key={team}>
                  <th scope="row" title={teamNames[team]}>
                    <TeamMark team={team} />
                    <bdi>{teamNames[team]}</bdi>
                    <span
                      className={styles.tally}
                      role="img"
                      aria-label={t('cards:tricks', { count: tricks })}
                    >
                      {TRICKS.map((trick) => (
                        <i key={trick} className={trick <= tricks ? styles.taken : undefined} />
                      ))}
                    </span>
                  </th>
                  <td className={styles.total}>{view.totals[team]}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
        <span>
          {t(narrow ? 'toWin' : 'progress', { hand: handNumber(t, view), target: view.target })}
        </span>
      </Facts>
      {view.call && (
        <p className={styles.trump}>
          <InlineSuit suit={view.call.trump} />
          <span>
            <small>{t('trumps')}</small> {suitName(t, view.call.trump)}
          </span>
        </p>
      )}
    </>
  );
}
