import { useTranslation } from 'react-i18next';
import { Segmented, Stack, Switch } from '../../ui';
import { setPreferences, usePreferences } from '../../ui/preferences';
import { AlertsButton } from '../notifications/entries';

const LANGUAGES = [
  { value: 'en', label: 'English' },
  { value: 'zh', label: '中文' },
] as const;
const THEMES = ['system', 'light', 'dark'] as const;
const PACES = ['slow', 'normal', 'fast', 'instant'] as const;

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
