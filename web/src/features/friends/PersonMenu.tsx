import { Award, Ban, Flag, Gavel, Trash2, UserCheck, UserMinus, UserPlus } from 'lucide-react';
import { Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useMatch } from 'react-router';
import { type ChatMessage, type Person, useCircle, useIsStaff } from '../../api/community';
import { useMe } from '../../api/session';
import { Button, Confirm, Dialog, LinkButton, toast } from '../../ui';
import { removeMessage } from '../moderation/actions';
import { Quote, ReportDialog } from '../moderation/ReportDialog';
import { SanctionDialog } from '../moderation/SanctionDialog';
import { befriend, block, tieTo, unblock, unfriend } from './actions';
import styles from './Friends.module.css';

/** Someone, and the message of theirs that led here. */
export interface Subject {
  person: Person;
  message?: ChatMessage;
}

type PersonMenuProps = Subject & { onClose(): void };

/** All that I can do about another person. */
export function PersonMenu(props: PersonMenuProps) {
  return (
    <Suspense>
      <Menu {...props} />
    </Suspense>
  );
}

function Menu({ person, message, onClose }: PersonMenuProps) {
  const { t } = useTranslation(['friends', 'moderation', 'chat']);
  const guest = useMe()?.user.guest ?? true;
  const staff = useIsStaff();
  const tie = tieTo(person, useCircle().data);
  const [step, setStep] = useState<'block' | 'remove' | 'report' | 'sanction' | null>(null);
  const { name } = person;
  const profile = `/u/${person.id}`;
  const atProfile = useMatch(profile) !== null;

  const finish = (deed: Promise<boolean>, news: string) => {
    onClose();
    void deed.then((done) => done && toast(t(`done.${news}`, { name }), 'news'));
  };

  if (step === 'report') return <ReportDialog {...{ person, message, onClose }} />;
  if (step === 'sanction') return <SanctionDialog {...{ person, onClose }} />;
  if (step) {
    return (
      <Confirm
        title={t(`${step}.title`, { name })}
        text={t(`${step}.text`)}
        action={t(`${step}.action`)}
        onConfirm={() => finish((step === 'block' ? block : unfriend)(person), step)}
        onClose={onClose}
      />
    );
  }
  return (
    <Dialog title={<bdi>{name}</bdi>} onClose={onClose}>
      <div className={styles.menu}>
        {message && (
          <Quote>{message.emote ? t(`chat:emotes.${message.emote}`) : message.text}</Quote>
        )}
        {!atProfile && (
          <LinkButton icon={Award} to={profile} onClick={onClose}>
            {t('profile')}
          </LinkButton>
        )}
        {guest && <p>{t('needsAccount')}</p>}
        {!guest && tie === 'none' && (
          <Button icon={UserPlus} onClick={() => finish(befriend(person), 'request')}>
            {t('add')}
          </Button>
        )}
        {tie === 'incoming' && (
          <Button icon={UserCheck} onClick={() => finish(befriend(person), 'accept')}>
            {t('acceptRequest')}
          </Button>
        )}
        {tie === 'outgoing' && <p>{t('done.request', { name })}</p>}
        {tie === 'friend' && (
          <Button icon={UserMinus} onClick={() => setStep('remove')}>
            {t('remove.action')}
          </Button>
        )}
        {tie === 'blocked' ? (
          <Button icon={Ban} onClick={() => finish(unblock(person), 'unblock')}>
            {t('unblock')}
          </Button>
        ) : (
          <Button icon={Ban} onClick={() => setStep('block')}>
            {t('block.action')}
          </Button>
        )}
        <Button icon={Flag} onClick={() => setStep('report')}>
          {t(message ? 'moderation:report.message' : 'moderation:report.player')}
        </Button>
        {staff && message && (
          <Button icon={Trash2} onClick={() => finish(removeMessage(message.id), 'erase')}>
            {t('moderation:removeMessage')}
          </Button>
        )}
        {staff && (
          <Button icon={Gavel} onClick={() => setStep('sanction')}>
            {t('moderation:sanction.open')}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
