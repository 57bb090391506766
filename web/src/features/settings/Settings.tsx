import { Settings } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, Dialog, IconButton, Segmented, Stack, Switch } from '../../ui';
import { type Language, setPreferences, usePreferences } from '../../ui/preferences';
import { AlertsButton } from '../notifications/entries';

const LANGUAGES = [
  { value: 'en', label: 'English' },
  { value: 'zh', label: '中文' },
] as const;
const THEMES = ['system', 'light', 'dark'] as const;
const PACES = ['slow', 'normal', 'fast', 'instant'] as const;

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
        <SettingsForm />
      </Dialog>
    </>
  );
}

export function SettingsForm() {
  const { t } = useTranslation('settings');
  const { language, theme, pace, sound, confirmMoves } = usePreferences();
  return (
    <Stack>
      <Segmented
        label={t('language')}
        options={LANGUAGES}
        value={language}
        onChange={(language) => setPreferences({ language })}
      />
      <Segmented
        label={t('theme')}
        options={THEMES.map((value) => ({ value, label: t(`themes.${value}`) }))}
        value={theme}
        onChange={(theme) => setPreferences({ theme })}
      />
      <Segmented
        label={t('pace')}
        options={PACES.map((value) => ({ value, label: t(`paces.${value}`) }))}
        value={pace}
        onChange={(pace) => setPreferences({ pace })}
      />
      <Switch label={t('sound')} checked={sound} onChange={(sound) => setPreferences({ sound })} />
      <Switch
        label={t('confirm')}
        help={t('confirmHelp')}
        checked={confirmMoves}
        onChange={(confirmMoves) => setPreferences({ confirmMoves })}
      />
      <AlertsButton />
    </Stack>
  );
}
