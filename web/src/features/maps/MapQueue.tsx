import { useQuery } from '@tanstack/react-query';
import { Check, Eye, MapPinCheck, ShieldCheck } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { answerOf, api, queryClient } from '../../api/client';
import { link } from '../../api/socket';
import { Loaded } from '../../app/Loaded';
import { Block, Button, Dialog, Empty, Stack, toast } from '../../ui';
import { Moment } from '../chat/Moment';
import { type Card, MAPS_KEY, type Queue } from './api';
import styles from './Maps.module.css';
import { editionQuery, Preview } from './Preview';
import { Byline, Thumbnail, useCardText } from './Tile';
import { judge, RefuseButton, TakeDownButton } from './verdicts';

const QUEUE_KEY = [MAPS_KEY, 'queue'];

/** The console's panel of submitted and reported maps. */
export default function MapQueue() {
  const { t } = useTranslation(['maps', 'moderation', 'eras']);
  const queue = useQuery({
    queryKey: QUEUE_KEY,
    queryFn: () => answerOf(api.GET('/api/console/maps')),
  });
  // Staff are notified of each submission and report.
  useEffect(
    () =>
      link.listen(({ type }) => {
        if (type === 'notifications' || type === 'hello')
          void queryClient.invalidateQueries({ queryKey: QUEUE_KEY });
      }),
    [],
  );
  return (
    <Loaded query={queue}>
      {({ submissions, reported }) => (
        <>
          <Block title={t('queue.submissions')}>
            {submissions.length === 0 && (
              <Empty icon={MapPinCheck} text={t('queue.noSubmissions')} />
            )}
            {submissions.map((submission) => (
              <Submission key={submission.card.edition} {...submission} />
            ))}
          </Block>
          <Block title={t('queue.reported')}>
            {reported.length === 0 && <Empty icon={ShieldCheck} text={t('queue.noReports')} />}
            {reported.map((entry) => (
              <Reported key={entry.map.id} {...entry} />
            ))}
          </Block>
        </>
      )}
    </Loaded>
  );
}

function Submission({ id, author, card, version, at }: Queue['submissions'][number]) {
  const { t } = useTranslation('maps');
  const { edition } = card;
  const approve = async () => {
    if (await judge(id, { type: 'approve', edition })) toast(t('queue.approved'), 'news');
  };
  return (
    <Case
      card={card}
      about={
        <>
          <Byline author={author} /> ·{' '}
          {t(version > 1 ? 'queue.version' : 'queue.first', { version })} · <Moment at={at} />
        </>
      }
      actions={
        <>
          <RefuseButton
            deed="reject"
            onSubmit={(reason) => judge(id, { type: 'reject', edition, reason })}
          />
          <Button size="small" variant="primary" icon={Check} onClick={() => void approve()}>
            {t('queue.approve')}
          </Button>
        </>
      }
    />
  );
}

function Reported({ map, reports }: Queue['reported'][number]) {
  const { t } = useTranslation(['maps', 'moderation']);
  return (
    <Case
      card={map.card}
      about={<Byline author={map.author} />}
      actions={
        <>
          <TakeDownButton map={map} />
          <Button
            size="small"
            variant="primary"
            icon={Check}
            onClick={() => void judge(map.id, { type: 'dismiss' })}
          >
            {t('queue.dismiss')}
          </Button>
        </>
      }
    >
      {reports.map(({ reporter, reason, at }) => (
        <blockquote key={reporter.id}>
          <p dir="auto">{reason}</p>
          <small>
            {t('moderation:reportedBy', { name: reporter.name })} · <Moment at={at} />
          </small>
        </blockquote>
      ))}
    </Case>
  );
}

interface CaseProps {
  card: Card;
  about: ReactNode;
  actions: ReactNode;
  children?: ReactNode;
}

function Case({ card, about, actions, children }: CaseProps) {
  const { t } = useTranslation('maps');
  const { name, description, size } = useCardText(card);
  const [looking, setLooking] = useState(false);
  return (
    <article className={styles.case}>
      <Thumbnail {...card.thumbnail} />
      <div>
        <h3 dir="auto">{name}</h3>
        <small>{about}</small>
        <small>{size}</small>
        {description && <p dir="auto">{description}</p>}
        {children}
        <footer className={styles.buttons}>
          <Button size="small" icon={Eye} aria-haspopup="dialog" onClick={() => setLooking(true)}>
            {t('queue.look')}
          </Button>
          {actions}
        </footer>
      </div>
      {looking && (
        <Dialog size="wide" title={name} onClose={() => setLooking(false)}>
          <Inspection edition={card.edition} />
        </Dialog>
      )}
    </article>
  );
}

/** The map, and every text in it in both languages, since the board hides some of them. */
function Inspection({ edition }: { edition: string }) {
  const { t } = useTranslation('maps');
  const both = ({ name, name_zh }: { name: string; name_zh?: string }) =>
    name_zh ? `${name} (${name_zh})` : name;
  return (
    <Loaded query={useQuery(editionQuery(edition))}>
      {(map) => (
        <Stack>
          <Preview map={map} />
          <dl className={styles.texts}>
            <dt>{both(map)}</dt>
            <dd>
              {both({ name: map.description, name_zh: map.description_zh }) ||
                t('queue.noDescription')}
            </dd>
            {map.regions.map((region) => (
              <div key={region.region_id}>
                <dt>
                  {both(region)} +{region.bonus}
                </dt>
                <dd>
                  {map.territories
                    .filter((it) => it.region_id === region.region_id)
                    .map(both)
                    .join(' · ')}
                </dd>
              </div>
            ))}
          </dl>
        </Stack>
      )}
    </Loaded>
  );
}
