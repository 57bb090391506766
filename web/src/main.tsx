import './ui/base.css';
import { createRoot } from 'react-dom/client';
import { prefetch } from './api/queries';
import { App } from './app/App';
import { startI18n } from './app/i18n';
import { followAccountPreferences } from './features/account/preferences';
import { keepCurrent } from './features/phone/updates';
import { followTheme } from './ui/preferences';
import { enableSoundOnTouch } from './ui/sound';

followTheme();
enableSoundOnTouch();
prefetch();
keepCurrent();
followAccountPreferences();
void startI18n().then(() => {
  const root = document.getElementById('root');
  if (root) createRoot(root).render(<App />);
});
