import { Armchair, LogIn, Play } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, LinkButton } from '../../ui';
import { momentText } from '../chat/Moment';
import { isFinished, type Tournament, useTournamentActions } from './api';
import styles from './TournamentPage.module.css';

const COUNTED_DOWN_SECONDS = 600;

/** What I am waiting for, and what I can do about it. */
export function NextStep({ tournament, isHost }: { tournament: Tournament; isHost: boolean }) {
  const { t } = useTranslation('tournaments');
  const { id, stage, me, my_table, next_at, entered, capacity, entrants } = tournament;
  const { busy, enter, withdraw, start } = useTournamentActions(id);
  if (isFinished(tournament)) return null;
  const mine = me === null ? undefined : entrants[me];
  const signUp = stage === 'sign_up';
  const mayEnter = signUp ? !mine : mine?.out === 'absent' || mine?.out === 'withdrawn';
  return (
    <div className={styles.step}>
      <p>
        <Waiting tournament={tournament} />
      </p>
      <div>
        {my_table && (
          <LinkButton variant="brass" icon={Armchair} to={`/t/${my_table}`}>
            {t('toTable')}
          </LinkButton>
        )}
        {mayEnter && (
          <Button
            variant="brass"
            icon={LogIn}
            disabled={busy || (signUp && entered >= capacity)}
            onClick={() => enter()}
          >
            {t(signUp ? 'enter' : 'comeBack')}
          </Button>
        )}
        {isHost && (signUp || next_at !== null) && (
          <Button
            variant={mayEnter ? 'glass' : 'brass'}
            icon={Play}
            disabled={busy}
            onClick={start}
          >
            {t(signUp ? 'start' : 'nextRoundNow')}
          </Button>
        )}
        {mine && !mine.out && (
          <Button variant="glass" disabled={busy} onClick={withdraw}>
            {t(signUp ? 'withdraw' : 'sitOut')}
          </Button>
        )}
      </div>
    </div>
  );
}

export function Waiting({ tournament }: { tournament: Tournament }) {
  const { t } = useTranslation('tournaments');
  const { stage, me, my_table, next_at, now, entrants, rounds } = tournament;
  const mine = me === null ? undefined : entrants[me];
  const round = rounds.at(-1);
  if (isFinished(tournament)) return null;
  if (my_table) return t('yourGameIsOn');
  if (mine?.out) return t(`waiting.${mine.out}`);
  if (next_at) return <Countdown key={now} at={next_at} now={now} first={stage === 'sign_up'} />;
  if (!round) return t('waiting.host');
  if (mine && round.byes.includes(mine.side)) return t('waiting.bye');
  const count = round.boards.filter(({ seats }) => seats[0]?.points === null).length;
  return t('waiting.games', { count });
}

/** It counts from the server's time, so a device whose clock is wrong still shows it rightly. */
function Countdown({ at, now, first }: { at: number; now: number; first: boolean }) {
  const { t } = useTranslation('tournaments');
  const [passed, setPassed] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setPassed((seconds) => seconds + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(0, Math.ceil((at - now) / 1000) - passed);
  const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, '0')}`;
  return left > COUNTED_DOWN_SECONDS
    ? t(first ? 'waiting.byItself' : 'waiting.roundAt', { time: momentText(at) })
    : t(first ? 'waiting.startIn' : 'waiting.roundIn', { time });
}
