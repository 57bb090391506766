import { describe, expect, test } from 'vitest';

const files = import.meta.glob<unknown>('/src/**/locales/*.json', {
  eager: true,
  import: 'default',
});
const folders = [...new Set(Object.keys(files).map((path) => path.replace(/\/[^/]+$/, '')))];

function paths(texts: unknown, prefix = ''): string[] {
  if (typeof texts !== 'object' || texts === null) return [prefix];
  return Object.entries(texts).flatMap(([key, value]) => paths(value, `${prefix}/${key}`));
}

/** Languages have different plural forms, so these count as one key. */
function keys(texts: unknown): string[] {
  const withoutPlural = (path: string) =>
    path.replace(/_(ordinal_)?(zero|one|two|few|many|other)$/, '');
  return [...new Set(paths(texts).map(withoutPlural))].sort();
}

describe.each(folders)('%s', (folder) => {
  test('has the same keys in English and Chinese', () => {
    expect(keys(files[`${folder}/zh.json`])).toEqual(keys(files[`${folder}/en.json`]));
  });

  test('has the plural form that Chinese uses', () => {
    const chinese = paths(files[`${folder}/zh.json`]);
    const plurals = paths(files[`${folder}/en.json`]).filter((path) => path.endsWith('_other'));
    const lacking = plurals.filter(
      (path) =>
        !chinese.includes(path) && !chinese.includes(path.replace(/_(ordinal_)?other$/, '')),
    );
    expect(lacking).toEqual([]);
  });
});

test('no two folders share a namespace', () => {
  const namespaces = folders.map((folder) => folder.split('/').at(-2));
  expect(namespaces).toEqual([...new Set(namespaces)]);
});
