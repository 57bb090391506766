import { useTranslation } from 'react-i18next';
import { answerOf, api } from '../../../api/client';
import { Loaded } from '../../../app/Loaded';
import { LinkButton, Page } from '../../../ui';
import { AccountNote } from '../AccountNote';
import { useProgress, useWording } from '../api';
import { GameCard } from '../Cards';
import styles from '../Cards.module.css';
import { Today } from './Today';
import { type Challenge, PlayButton, useVerdict } from './parts';

export default function DailyPage() {
  const { t } = useTranslation('solo');
  const today = useProgress(['daily'], () => answerOf(api.GET('/api/daily')));
  return (
    <Page
      title={t('daily.title')}
      lead={t('daily.lead')}
      aside={<Today challenge={today.data?.[0]} query={today} />}
    >
      <AccountNote text={t('daily.needsAccount')} />
      <Loaded query={today}>
        {(challenges) => (
          <ul className={styles.cards}>
            {challenges.map((challenge) => (
              <ChallengeCard key={challenge.game} challenge={challenge} />
            ))}
          </ul>
        )}
      </Loaded>
    </Page>
  );
}

function ChallengeCard({ challenge }: { challenge: Challenge }) {
  const { t } = useTranslation('solo');
  const word = useWording();
  const verdict = useVerdict(challenge);
  const actions = (
    <>
      <PlayButton challenge={challenge} size="small" />
      <LinkButton size="small" variant="quiet" to={`/daily/${challenge.game}`}>
        {t('daily.board')}
      </LinkButton>
    </>
  );
  return (
    <GameCard game={challenge.game} actions={actions}>
      <p>{word(challenge.goal)}</p>
      {verdict && <strong>{verdict.result}</strong>}
      {verdict?.standing && <p>{verdict.standing}</p>}
    </GameCard>
  );
}
