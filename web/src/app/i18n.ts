import i18next, { type BackendModule, type ResourceKey } from 'i18next';
import { initReactI18next } from 'react-i18next';
import { preferences } from '../ui/preferences';

/** The texts of the front page, which need not wait for the list of all the others. */
const first = import.meta.glob<ResourceKey>(
  ['/src/{app,ui}/locales/*.json', '/src/features/{settings,home,lobby}/locales/*.json'],
  { import: 'default' },
);

async function read(language: string, namespace: string): Promise<ResourceKey> {
  const find = (files: typeof first) =>
    Object.entries(files).find(([path]) => path.endsWith(`/${namespace}/locales/${language}.json`));
  const file = find(first) ?? find((await import('./texts')).files);
  return file ? file[1]() : {};
}

const backend: BackendModule = {
  type: 'backend',
  init: () => undefined,
  read(language, namespace, done) {
    read(language, namespace).then(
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
