import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { answerOf, api } from '../../api/client';
import { attempt } from '../../api/community';
import { refreshSession, sessionQuery } from '../../api/session';
import { Block, Button, TextField, toast } from '../../ui';
import { Form, type Typed } from '../account/Form';
import { momentText } from '../chat/Moment';
import { Ribbon } from './Banner';
import styles from './Panels.module.css';
import { Lifetime } from './parts';

const TEXT_LIMIT = 500;

export default function Announce() {
  const { t } = useTranslation(['console', 'account']);
  const current = useQuery(sessionQuery).data?.site.announcement;
  const post = async (typed: Typed) => {
    const body = { en: typed('en'), zh: typed('zh'), hours: Number(typed('hours')) || null };
    await answerOf(api.PUT('/api/console/announcement', { body }));
    await refreshSession();
    toast(t('announce.posted'), 'news');
  };
  const takeDown = async () => {
    if (await attempt(api.DELETE('/api/console/announcement'))) await refreshSession();
  };
  return (
    <>
      {current && (
        <Block
          raised
          title={t('announce.current')}
          aside={
            <Button size="small" onClick={() => void takeDown()}>
              {t('announce.takeDown')}
            </Button>
          }
        >
          <div className={styles.preview}>
            <Ribbon announcement={current} />
          </div>
          <p className={styles.soft}>
            {current.until ? t('links.until', { time: momentText(current.until) }) : t('noEnd')}
          </p>
        </Block>
      )}
      <Block raised title={t('announce.title')}>
        <p className={styles.soft}>{t('announce.help')}</p>
        <Form action={t('announce.post')} onSubmit={post}>
          {(['en', 'zh'] as const).map((language) => (
            <TextField
              key={language}
              name={language}
              autoComplete="off"
              maxLength={TEXT_LIMIT}
              label={t(`announce.${language}`)}
              defaultValue={current?.[language]}
            />
          ))}
          <Lifetime hours={[1, 6, 24, 7 * 24, 0]} usual={24} />
        </Form>
      </Block>
    </>
  );
}
