import { useQuery } from '@tanstack/react-query';
import { Award, Dices, Ellipsis, EyeOff, Pencil, UserRoundX } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useParams } from 'react-router';
import { ApiError } from '../../api/errors';
import { sessionQuery, useMe } from '../../api/session';
import { Loaded } from '../../app/Loaded';
import {
  Avatar,
  Block,
  Button,
  Column,
  Empty,
  LinkButton,
  Loading,
  Page,
  useTitle,
} from '../../ui';
import { PersonMenu } from '../friends/PersonMenu';
import { Banner } from '../shop/Banner';
import { type Profile, useProfile } from './api';
import { AudienceField } from './AudienceField';
import { GameRecord } from './GameRecord';
import { Level } from './Level';
import { MedalList } from './MedalList';
import styles from './ProfilePage.module.css';

const GameHistory = lazy(() => import('../history/GameHistory'));
const PlayerRatings = lazy(() => import('../ratings/PlayerRatings'));

/** Someone's profile; without an id, the way to my own. */
export default function ProfilePage() {
  const { id } = useParams();
  const session = useQuery(sessionQuery);
  if (id) return <Someone key={id} id={id} />;
  return (
    <Loaded query={session}>
      {({ me }) => <Navigate replace to={me ? `/u/${me.user.id}` : '/sign-in?next=/u'} />}
    </Loaded>
  );
}

function Someone({ id }: { id: string }) {
  const { t } = useTranslation('honours');
  const query = useProfile(id);
  const mine = useMe()?.user.id === id;
  if (query.error instanceof ApiError && query.error.status === 404) {
    return (
      <Page narrow title={t('gone.title')}>
        <Empty icon={UserRoundX} text={t('gone.text')} />
      </Page>
    );
  }
  return (
    <Loaded query={query}>
      {(profile) => (
        <>
          <Heading profile={profile} mine={mine} />
          <Column className={styles.content}>
            {profile.honours ? (
              <Honours id={id} honours={profile.honours} mine={mine} />
            ) : (
              <Empty icon={EyeOff} text={t('closed')} />
            )}
          </Column>
        </>
      )}
    </Loaded>
  );
}

function Heading({ profile, mine }: { profile: Profile; mine: boolean }) {
  const { t, i18n } = useTranslation('honours');
  const { person, guest, honours } = profile;
  const signedIn = useMe() !== null;
  const [menu, setMenu] = useState(false);
  useTitle(person.name);
  const month = new Intl.DateTimeFormat(i18n.language, { year: 'numeric', month: 'long' });
  const notes = [
    guest && t('guest'),
    honours && t('since', { date: month.format(honours.joined_at) }),
  ];
  return (
    <Banner looks={person.looks} className={styles.banner}>
      <Column className={styles.heading}>
        <Avatar player={person} size="clamp(72px, 9vw, 104px)" />
        <div className={styles.who}>
          <h1>
            <bdi>{person.name}</bdi>
          </h1>
          <p>{notes.filter(Boolean).join(' · ')}</p>
          {mine && (
            <LinkButton variant="glass" size="small" icon={Pencil} to="/account">
              {t('edit')}
            </LinkButton>
          )}
          {signedIn && !mine && (
            <Button
              variant="glass"
              size="small"
              icon={Ellipsis}
              aria-haspopup="dialog"
              onClick={() => setMenu(true)}
            >
              {t('actions')}
            </Button>
          )}
        </div>
        {honours && (
          <div className={styles.level}>
            <Level now={honours.experience} />
          </div>
        )}
      </Column>
      {menu && <PersonMenu person={person} onClose={() => setMenu(false)} />}
    </Banner>
  );
}

interface HonoursProps {
  id: string;
  honours: NonNullable<Profile['honours']>;
  mine: boolean;
}

function Honours({ id, honours: { games, newest_medals }, mine }: HonoursProps) {
  const { t } = useTranslation('honours');
  const played = games.filter(({ records }) => records.length > 0);
  const earned = games.reduce((sum, game) => sum + game.medals_earned, 0);
  const cabinet = mine ? '/achievements' : `/u/${id}/achievements`;
  return (
    <>
      <Block title={t('statistics')}>
        {played.length === 0 ? (
          <Empty icon={Dices} text={t('noGames')}>
            {mine && (
              <LinkButton variant="primary" to="/">
                {t('play')}
              </LinkButton>
            )}
          </Empty>
        ) : (
          <div className={styles.games}>
            {played.map((game) => (
              <GameRecord key={game.game} honours={game} cabinet={cabinet} />
            ))}
          </div>
        )}
      </Block>
      <Block title={t('newest')} aside={<Link to={cabinet}>{t('allOf', { earned })}</Link>}>
        {newest_medals.length === 0 ? (
          <Empty icon={Award} text={t('noMedals')} />
        ) : (
          <MedalList variant="mixed" medals={newest_medals} />
        )}
      </Block>
      <Block title={t('ratings')}>
        <Suspense fallback={<Loading />}>
          <PlayerRatings userId={id} />
        </Suspense>
      </Block>
      <Block title={t('history')}>
        <Suspense fallback={<Loading />}>
          <GameHistory userId={id} />
        </Suspense>
      </Block>
      {mine && (
        <Block raised title={t('audience.title')} className={styles.audience}>
          <AudienceField />
        </Block>
      )}
    </>
  );
}
