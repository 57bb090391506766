/** Lasting settings of this browser. Storage may be blocked or full, and the site works without it. */

export function recall<Value extends object>(key: string, defaults: Value): Value {
  try {
    return {
      ...defaults,
      ...(JSON.parse(localStorage.getItem(`parlor.${key}`) ?? '{}') as object),
    };
  } catch {
    return defaults;
  }
}

export function remember(key: string, value: object): void {
  try {
    localStorage.setItem(`parlor.${key}`, JSON.stringify(value));
  } catch {
    // The setting then lasts as long as the page.
  }
}
