import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Avatar, Block, Button, IconButton, LinkButton } from '../../ui';
import { PersonLink } from '../ratings/PersonLink';
import { type Board, type Tournament, useTournamentActions } from './api';
import styles from './TournamentPage.module.css';
import { pointsText } from './words';

/** One round's tables; the latest, until another is chosen. */
export function Rounds({ tournament }: { tournament: Tournament }) {
  const { t, i18n } = useTranslation('tournaments');
  const { rounds, entrants } = tournament;
  const [chosen, setChosen] = useState<number | null>(null);
  const number = chosen ?? rounds.length;
  const round = rounds[number - 1];
  if (!round) return null;
  const go = (to: number) => setChosen(to === rounds.length ? null : to);
  const idle = entrants.filter(({ side }) => round.byes.includes(side));
  const names = new Intl.ListFormat(i18n.language).format(
    idle.map(({ user }) => user.name || t('lobby:anonymous')),
  );
  const pager = rounds.length > 1 && (
    <div>
      <IconButton
        icon={ChevronLeft}
        label={t('earlierRound')}
        disabled={number === 1}
        onClick={() => go(number - 1)}
      />
      <IconButton
        icon={ChevronRight}
        label={t('laterRound')}
        disabled={number === rounds.length}
        onClick={() => go(number + 1)}
      />
    </div>
  );
  return (
    <Block title={t('round', { round: number })} aside={pager}>
      <ol className={styles.boards}>
        {round.boards.map((board, index) => (
          <BoardCard key={board.table} tournament={tournament} board={board} number={index + 1} />
        ))}
      </ol>
      {idle.length > 0 && <p>{t('byes', { names })}</p>}
    </Block>
  );
}

interface BoardCardProps {
  tournament: Tournament;
  board: Board;
  number: number;
}

function BoardCard({ tournament, board: { table, seats }, number }: BoardCardProps) {
  const { t } = useTranslation(['tournaments', 'ui']);
  const { id, settings, entrants, me } = tournament;
  const { watch } = useTournamentActions(id);
  const isOn = seats[0]?.points === null;
  const isMine = me !== null && seats.some(({ entrant }) => entrant === me);
  const label = t(isOn ? (isMine ? 'playOn' : 'watch') : 'view');
  const bot = settings.bots ?? 'normal';
  const botName = t('ui:bot', { level: t(`ui:levels.${bot}`) });
  return (
    <li>
      <header>
        <h3>{t('table', { number })}</h3>
        {isOn && <small>{t('inPlay')}</small>}
        {settings.listed || isMine ? (
          <LinkButton
            size="small"
            variant={isMine && isOn ? 'primary' : 'secondary'}
            to={`/t/${table}`}
          >
            {label}
          </LinkButton>
        ) : (
          <Button size="small" onClick={() => watch(table)}>
            {label}
          </Button>
        )}
      </header>
      {settings.camps.map((camp) => (
        <div key={camp.join()} className={styles.camp}>
          {camp.map((index) => {
            const { entrant = null, points = null, no_show } = seats[index] ?? {};
            const person = entrant === null ? undefined : entrants[entrant]?.user;
            return (
              <p key={index}>
                {person ? (
                  <PersonLink person={person} size={24} />
                ) : (
                  <>
                    <Avatar player={{ name: botName, bot, tint: index }} size={24} /> {botName}
                  </>
                )}
                {no_show && <small>{t('out.absent')}</small>}
                {points !== null && <b>{pointsText(points)}</b>}
              </p>
            );
          })}
        </div>
      ))}
    </li>
  );
}
