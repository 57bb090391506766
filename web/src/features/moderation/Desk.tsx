import { useQuery } from '@tanstack/react-query';
import { Check, Gavel, ShieldCheck, Trash2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { answerOf, api, queryClient } from '../../api/client';
import { type Marked, type Person, type Report, useMembership } from '../../api/community';
import { useMe } from '../../api/session';
import { link } from '../../api/socket';
import { Loaded } from '../../app/Loaded';
import { Avatar, Block, Button, Empty } from '../../ui';
import { Moment, momentText } from '../chat/Moment';
import { PersonRow, Rows } from '../friends/PersonRow';
import { Search } from '../friends/Search';
import { closeReport, MODERATION_KEY, removeMessage, sanction } from './actions';
import { AuditLog } from './AuditLog';
import styles from './Moderation.module.css';
import { Quote } from './ReportDialog';
import { SanctionDialog } from './SanctionDialog';

/** The console's panel of reports, sanctions and the audit log. */
export default function Desk() {
  const { t } = useTranslation(['moderation', 'friends']);
  const desk = useQuery({
    queryKey: [MODERATION_KEY, 'desk'],
    queryFn: () => answerOf(api.GET('/api/moderation')),
  });
  // Staff are notified of each new report.
  useEffect(
    () =>
      link.listen(({ type }) => {
        if (type === 'notifications' || type === 'hello')
          void queryClient.invalidateQueries({ queryKey: [MODERATION_KEY] });
      }),
    [],
  );

  return (
    <Loaded query={desk}>
      {({ reports, people }) => (
        <div className={styles.desk}>
          <Block title={t('reports')}>
            {reports.length === 0 && <Empty icon={ShieldCheck} text={t('noReports')} />}
            {reports.map((report) => (
              <ReportCard key={report.id} report={report} />
            ))}
          </Block>
          <Block raised title={t('people')} className={styles.people}>
            <Rows>
              {people.map((marked) => (
                <MarkedRow key={marked.user.id} marked={marked} />
              ))}
            </Rows>
            <Search>{(person) => <SanctionButton person={person} />}</Search>
          </Block>
          <AuditLog />
        </div>
      )}
    </Loaded>
  );
}

function SanctionButton({ person }: { person: Person }) {
  const { t } = useTranslation('moderation');
  const [open, setOpen] = useState(false);
  if (person.id === useMe()?.user.id) return null;
  return (
    <>
      <Button size="small" icon={Gavel} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('sanction.open')}
      </Button>
      {open && <SanctionDialog person={person} onClose={() => setOpen(false)} />}
    </>
  );
}

function ReportCard({
  report: { id, subject, reporter, message, quote, reason, at },
}: {
  report: Report;
}) {
  const { t } = useTranslation('moderation');
  const [removed, setRemoved] = useState(false);
  return (
    <article className={styles.report}>
      <header>
        <Avatar player={subject} size={38} />
        <div>
          <h3>{subject.name || t('deleted')}</h3>
          <small>
            {t('reportedBy', { name: reporter.name || t('deleted') })} · <Moment at={at} />
          </small>
        </div>
      </header>
      {quote !== null && <Quote>{quote || t('anEmote')}</Quote>}
      {reason && <p dir="auto">{reason}</p>}
      <footer>
        {message && (
          <Button
            size="small"
            icon={Trash2}
            disabled={removed}
            onClick={() => void removeMessage(message).then(setRemoved)}
          >
            {t(removed ? 'removed' : 'removeMessage')}
          </Button>
        )}
        <SanctionButton person={subject} />
        <Button size="small" variant="primary" icon={Check} onClick={() => void closeReport(id)}>
          {t('close')}
        </Button>
      </footer>
    </article>
  );
}

function MarkedRow({ marked: { user, role, muted_until, banned } }: { marked: Marked }) {
  const { t } = useTranslation('moderation');
  const mine = useMembership().data?.role;
  const beneathMe = role === 'member' || (role === 'moderator' && mine === 'operator');
  const marks = [
    role !== 'member' && t(`roles.${role}`),
    banned && t('banned'),
    muted_until && t('mutedUntil', { until: momentText(muted_until) }),
  ];
  const lift = (type: 'unmute' | 'unban') => (
    <Button size="small" onClick={() => void sanction(user, { type })}>
      {t(type)}
    </Button>
  );
  return (
    <PersonRow person={user} detail={marks.filter(Boolean).join(' · ')}>
      {beneathMe && muted_until !== null && lift('unmute')}
      {beneathMe && banned && lift('unban')}
      {beneathMe && <SanctionButton person={user} />}
    </PersonRow>
  );
}
