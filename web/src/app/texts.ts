import type { ResourceKey } from 'i18next';

/** Every `locales` folder is a namespace, named after the folder that holds it. */
export const files = import.meta.glob<ResourceKey>('/src/**/locales/*.json', { import: 'default' });
