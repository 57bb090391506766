/** Where a map of mine stands, and what I can do about that. */
import { Download, Send } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { api } from '../../api/client';
import { useMe } from '../../api/session';
import { Loaded } from '../../app/Loaded';
import { Button, Confirm, Dialog, Icon, LinkButton, Stack } from '../../ui';
import { at, change, fileUrl, type OwnMap, useMapDetails } from './api';
import styles from './Maps.module.css';

export function Badges({ version, pending, rejection, card }: OwnMap) {
  const { t } = useTranslation('maps');
  const badges = [
    version === null ? !pending && 'private' : 'listed',
    pending && 'pending',
    rejection !== null && 'rejected',
    !card.playable && 'unfinished',
  ];
  return (
    <p className={styles.badges}>
      {badges.map(
        (badge) =>
          badge && (
            <span key={badge} data-badge={badge}>
              {t(`status.${badge}`, { version })}
            </span>
          ),
      )}
    </p>
  );
}

export function RegisterButton({ children }: { children: string }) {
  const next = useLocation().pathname;
  return <LinkButton to={`/register?${new URLSearchParams({ next })}`}>{children}</LinkButton>;
}

export function Publishing({ map }: { map: OwnMap }) {
  const { t } = useTranslation('maps');
  const guest = useMe()?.user.guest;
  const [unlisting, setUnlisting] = useState(false);
  const { id, version, pending, changed, rejection, card } = map;
  const state = pending ? 'pending' : version === null ? 'private' : 'listed';
  return (
    <Stack className={styles.publishing}>
      <Badges {...map} />
      <p>
        {t(`publish.${state}`)} {changed && state !== 'private' && t('publish.changed')}{' '}
        {!card.playable && t('publish.unfinished')}
      </p>
      {rejection !== null && (
        <p className={styles.refusal}>
          {t('publish.reason')} <bdi>{rejection}</bdi>
        </p>
      )}
      <div className={styles.buttons}>
        {guest ? (
          <RegisterButton>{t('publish.register')}</RegisterButton>
        ) : (
          changed && (
            <Button
              variant="primary"
              icon={Send}
              disabled={!card.playable}
              onClick={() => void change(api.POST('/api/maps/{id}/submission', at(id)))}
            >
              {t(version === null ? 'publish.submit' : 'publish.submitVersion')}
            </Button>
          )
        )}
        {pending && (
          <Button onClick={() => void change(api.DELETE('/api/maps/{id}/submission', at(id)))}>
            {t('publish.withdraw')}
          </Button>
        )}
        {version !== null && (
          <Button onClick={() => setUnlisting(true)}>{t('publish.unlist')}</Button>
        )}
      </div>
      {unlisting && (
        <Confirm
          title={t('publish.unlist')}
          text={t('publish.unlistText')}
          action={t('publish.unlist')}
          onConfirm={() => void change(api.DELETE('/api/maps/{id}/listing', at(id)))}
          onClose={() => setUnlisting(false)}
        />
      )}
    </Stack>
  );
}

export function Downloads({ id, draft }: { id: string; draft: boolean }) {
  const { t } = useTranslation('maps');
  return (
    <p className={styles.downloads}>
      {(['json', 'geojson'] as const).map((format) => (
        <a key={format} href={fileUrl(id, format, draft)} download>
          <Icon of={Download} /> {t(`download.${format}`)}
        </a>
      ))}
    </p>
  );
}

export function ShareDialog({ id, onClose }: { id: string; onClose(): void }) {
  const { t } = useTranslation('maps');
  return (
    <Dialog title={t('editor.share')} onClose={onClose}>
      <Stack>
        <Loaded query={useMapDetails(id)}>{({ own }) => own && <Publishing map={own} />}</Loaded>
        <Downloads id={id} draft />
      </Stack>
    </Dialog>
  );
}
