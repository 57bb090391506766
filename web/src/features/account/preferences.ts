/** Keeps this browser's preferences and the account's the same. */
import { QueryObserver } from '@tanstack/react-query';
import { answerOf, api, queryClient } from '../../api/client';
import { sessionQuery } from '../../api/session';
import type { Me } from '../../api/types';
import { preferences, setPreferences } from '../../ui/preferences';

type Stored = Me['preferences'];

export function localPreferences(): Stored {
  const { language, theme, sound, pace, confirmMoves } = preferences.get();
  return { language, theme, sound, pace, confirm_moves: confirmMoves };
}

/** Those of `wanted` that are set, and are otherwise in `known`. */
function differences(wanted: Stored, known: Stored): Stored {
  return Object.fromEntries(
    Object.entries(wanted).filter(
      ([key, value]) => value !== null && value !== known[key as keyof Stored],
    ),
  );
}

/** The account's preferences prevail whenever they arrive, and a change made here goes to the account. */
export function followAccountPreferences(): void {
  /** What the account has, or soon will; `null` for a visitor or a guest. */
  let stored: Stored | null = null;
  let saving = Promise.resolve();
  let unsaved = 0;

  const save = () => {
    const body = stored && differences(localPreferences(), stored);
    if (!body || Object.keys(body).length === 0) return;
    stored = localPreferences();
    unsaved++;
    saving = saving
      .then(async () => {
        const me = await answerOf(api.PATCH('/api/me/preferences', { body }));
        queryClient.setQueryData(sessionQuery.queryKey, (session) => session && { ...session, me });
      })
      // The change then holds in this browser until the account's preferences next arrive.
      .catch(() => undefined)
      .finally(() => unsaved--);
  };

  preferences.subscribe(save);
  new QueryObserver(queryClient, sessionQuery).subscribe(({ data, isFetching }) => {
    if (isFetching || unsaved > 0) return;
    stored = data?.me && !data.me.user.guest ? data.me.preferences : null;
    if (!stored) return;
    const local = preferences.get();
    setPreferences({
      language: stored.language ?? local.language,
      theme: stored.theme ?? local.theme,
      sound: stored.sound ?? local.sound,
      pace: stored.pace ?? local.pace,
      confirmMoves: stored.confirm_moves ?? local.confirmMoves,
    });
  });
}
