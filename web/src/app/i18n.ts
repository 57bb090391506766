import i18next, { type BackendModule, type ResourceKey } from 'i18next';
import { initReactI18next } from 'react-i18next';
import { preferences } from '../ui/preferences';

/** Every `locales` folder is a namespace, named after the folder that holds it. */
const files = Object.entries(
  import.meta.glob<ResourceKey>('../**/locales/*.json', { import: 'default' }),
).map(([path, load]) => ({ path: path.replace(/^\.\//, '../app/'), load }));

const backend: BackendModule = {
  type: 'backend',
  init: () => undefined,
  read(language, namespace, done) {
    const file = files.find(({ path }) => path.endsWith(`/${namespace}/locales/${language}.json`));
    if (!file) return done(null, {});
    file.load().then(
      (texts) => done(null, texts),
      (error: Error) => done(error, true),
    );
  },
};

export async function startI18n(): Promise<void> {
  i18next.on('languageChanged', (language) => {
    document.documentElement.lang = language === 'zh' ? 'zh-Hans' : 'en';
  });
  preferences.subscribe(() => {
    const { language } = preferences.get();
    if (language !== i18next.language) void i18next.changeLanguage(language);
  });
  await i18next
    .use(backend)
    .use(initReactI18next)
    .init({
      lng: preferences.get().language,
      // A test keeps the languages complete, so no second one needs downloading.
      fallbackLng: false,
      // What the front page needs, fetched together.
      ns: ['app', 'ui', 'settings', 'home', 'lobby'],
      defaultNS: 'app',
      // React escapes what it draws.
      interpolation: { escapeValue: false },
    });
}
