import { useEffect, useState } from 'react';

/** The pause in typing after which a search is made. */
export const TYPING_MS = 250;

/** What is in a search field, trimmed, as of the last pause in typing. */
export function useSearchText(typed: string): string {
  const [text, setText] = useState(typed.trim());
  useEffect(() => {
    const timer = setTimeout(() => setText(typed.trim()), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return text;
}
