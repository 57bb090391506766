import { Settings } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, Dialog, IconButton, Loading } from '../../ui';
import { type Language, setPreferences, usePreferences } from '../../ui/preferences';

const SettingsForm = lazy(async () => ({ default: (await import('./SettingsForm')).SettingsForm }));

/** Names the other language in that language, for a reader who is lost in this one. */
export function LanguageButton() {
  const other: Language = usePreferences().language === 'en' ? 'zh' : 'en';
  return (
    <Button
      variant="quiet"
      size="small"
      lang={other}
      onClick={() => setPreferences({ language: other })}
    >
      {other === 'zh' ? '中文' : 'EN'}
    </Button>
  );
}

export function SettingsButton() {
  const { t } = useTranslation('settings');
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={Settings} label={t('title')} onClick={() => setOpen(true)} />
      <Dialog open={open} title={t('title')} onClose={() => setOpen(false)}>
        <Suspense fallback={<Loading />}>
          <SettingsForm />
        </Suspense>
      </Dialog>
    </>
  );
}
