import { useMutation, useQuery } from '@tanstack/react-query';
import { Flag, MapPinOff, PencilRuler, Play, Trash2, UserPlus } from 'lucide-react';
import { Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate, useParams } from 'react-router';
import { answerOf, api } from '../../api/client';
import { useIsStaff } from '../../api/community';
import { ApiError } from '../../api/errors';
import { useGames } from '../../api/queries';
import { ensureSession, useMe } from '../../api/session';
import { Loaded } from '../../app/Loaded';
import { Block, Button, Confirm, Empty, LinkButton, Loading, Page, toast } from '../../ui';
import { ReasonDialog } from '../moderation/ReasonDialog';
import { NewTableDialog } from '../setup/NewTableDialog';
import { type Company, usualPlan } from '../setup/plan';
import {
  at,
  type Card,
  change,
  complain,
  draftQuery,
  type HubMap,
  type MapDetails,
  MAPS_KEY,
  type OwnMap,
  useMapDetails,
} from './api';
import styles from './Maps.module.css';
import { EditionPreview, Preview } from './Preview';
import { Downloads, Publishing, RegisterButton } from './Publishing';
import { Standing, StarPicker } from './Stars';
import { Byline, useCardText } from './Tile';
import { TakeDownButton } from './verdicts';

export default function MapPage() {
  const { t } = useTranslation(['maps', 'eras', 'moderation', 'setup', 'clock']);
  const { id = '' } = useParams();
  const details = useMapDetails(id);
  const card = (details.data?.published ?? details.data?.own)?.card;
  const missing = details.error instanceof ApiError && details.error.status === 404;
  if (details.data && card && !missing) return <Details id={id} card={card} {...details.data} />;
  return (
    <Page title={t('title')}>
      {missing ? (
        <Empty icon={MapPinOff} text={t('missing')}>
          <LinkButton to="/maps">{t('browse')}</LinkButton>
        </Empty>
      ) : (
        <Loaded query={details}>{() => null}</Loaded>
      )}
    </Page>
  );
}

function Details({ id, card, ...details }: MapDetails & { id: string; card: Card }) {
  const { t, i18n } = useTranslation('maps');
  const { published, own } = details;
  const { name, description, size } = useCardText(card);
  const lead = published ? <Byline author={published.author} /> : t('status.private');
  const edit = own && (
    <LinkButton to={`/maps/${id}/edit`} variant="glass" icon={PencilRuler}>
      {t('edit')}
    </LinkButton>
  );
  return (
    <Page
      title={name}
      lead={lead}
      aside={
        <div className={styles.buttons}>
          {edit}
          {card.playable && <PlayButtons map={published ? id : `${id}:draft`} card={card} />}
        </div>
      }
    >
      <div className={styles.details}>
        <Suspense fallback={<Loading />}>
          {published ? (
            <EditionPreview edition={card.edition} />
          ) : (
            <DraftPreview id={id} edition={card.edition} />
          )}
        </Suspense>
        <div>
          <Block raised title={t('about')}>
            {description && <p dir="auto">{description}</p>}
            <p className={styles.facts}>
              {size} · {t('counts.links', { count: card.links })}
              {published?.author && (
                <>
                  <br />
                  {t('version', {
                    version: published.version,
                    date: new Date(published.published_at).toLocaleDateString(i18n.language, {
                      dateStyle: 'medium',
                    }),
                  })}
                </>
              )}
            </p>
            {published && <Standing {...published} />}
            {published && !own && <Opinion map={published} {...details} />}
            <Downloads id={id} draft={!published} />
          </Block>
          {own && (
            <Block raised title={t('publish.title')} aside={<DeleteButton map={own} />}>
              <Publishing map={own} />
            </Block>
          )}
        </div>
      </div>
    </Page>
  );
}

function DraftPreview({ id, edition }: { id: string; edition: string }) {
  const draft = useQuery({ ...draftQuery(id), queryKey: [MAPS_KEY, id, edition] });
  return <Loaded query={draft}>{({ file }) => <Preview map={file} />}</Loaded>;
}

function PlayButtons({ map, card }: { map: string; card: Card }) {
  const { t } = useTranslation(['maps', 'setup']);
  const game = useGames().data?.find(({ id }) => id === 'eras');
  const [company, setCompany] = useState<Company | null>(null);
  if (!game) return null;
  const plan = usualPlan(game);
  const max = Math.min(game.players.max, card.territories);
  const seats = Math.min(plan.seats, Math.floor(card.territories / 3));
  return (
    <>
      <Button variant="glass" icon={UserPlus} onClick={() => setCompany('friends')}>
        {t('setup:friends.title')}
      </Button>
      <Button variant="brass" icon={Play} onClick={() => setCompany('bots')}>
        {t('setup:playBots')}
      </Button>
      {company && (
        <NewTableDialog
          game={{ ...game, players: { ...game.players, max } }}
          initial={{ ...plan, company, seats, options: { map } }}
          onClose={() => setCompany(null)}
        />
      )}
    </>
  );
}

function Opinion({ map, my_rating, reported }: MapDetails & { map: HubMap }) {
  const { t } = useTranslation('maps');
  const me = useMe();
  const staff = useIsStaff();
  const [reporting, setReporting] = useState(false);
  const rate = useMutation({
    // One after another, so that the last choice is the one that stays.
    scope: { id: 'rating' },
    mutationFn: (stars: number | null) =>
      change(api.PUT('/api/maps/{id}/rating', { ...at(map.id), body: { stars } })),
  });
  const [chosen, setChosen] = useState<number | null>();
  const stars = chosen === undefined ? my_rating : chosen;
  const choose = (stars: number | null) => {
    setChosen(stars);
    rate.mutate(stars, { onSettled: () => setChosen(undefined) });
  };
  const report = async (reason: string) => {
    await ensureSession();
    return change(api.POST('/api/maps/{id}/reports', { ...at(map.id), body: { reason } }));
  };
  return (
    <>
      {me && !me.user.guest ? (
        <div className={styles.opinion}>
          <StarPicker value={stars} onChange={choose} />
          {stars !== null && (
            <Button size="small" variant="quiet" onClick={() => choose(null)}>
              {t('rating.clear')}
            </Button>
          )}
        </div>
      ) : (
        <RegisterButton>{t('rating.register')}</RegisterButton>
      )}
      <div className={styles.buttons}>
        <Button size="small" icon={Flag} aria-haspopup="dialog" onClick={() => setReporting(true)}>
          {t(reported ? 'report.again' : 'report.open')}
        </Button>
        {staff && <TakeDownButton map={map} />}
      </div>
      {reporting && (
        <ReasonDialog
          required
          title={t('report.open')}
          help={t('moderation:report.help')}
          action={t('moderation:report.send')}
          done={t('moderation:report.done')}
          onSubmit={report}
          onClose={() => setReporting(false)}
        >
          <p>{t('report.text')}</p>
        </ReasonDialog>
      )}
    </>
  );
}

function DeleteButton({ map }: { map: OwnMap }) {
  const { t } = useTranslation('maps');
  const navigate = useNavigate();
  const [asking, setAsking] = useState(false);
  const remove = () =>
    answerOf(api.DELETE('/api/maps/{id}', at(map.id))).then(() => {
      toast(t('delete.done'), 'news');
      return navigate('/maps?mine', { replace: true });
    }, complain);
  return (
    <>
      <Button size="small" variant="quiet" icon={Trash2} onClick={() => setAsking(true)}>
        {t('delete.action')}
      </Button>
      {asking && (
        <Confirm
          title={t('delete.title')}
          text={t('delete.text')}
          action={t('delete.action')}
          onConfirm={() => void remove()}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
