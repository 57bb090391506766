import i18next from 'i18next';

/** A time of day, with its date unless that is today. */
export function momentText(at: number): string {
  const date = new Date(at);
  const today = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(i18next.language, {
    dateStyle: today ? undefined : 'medium',
    timeStyle: 'short',
  });
}

export function Moment({ at }: { at: number }) {
  return <time dateTime={new Date(at).toISOString()}>{momentText(at)}</time>;
}
