import { useEffect, useEffectEvent, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { queryClient } from '../../api/client';
import { COMMUNITY_LISTS, type Note, useAlert, useNotes } from '../../api/community';
import { refetch } from '../../api/refetch';
import { sessionQuery } from '../../api/session';
import { link } from '../../api/socket';
import type { ServerMessage } from '../../api/types';
import { playSound, toast } from '../../ui';
import { pageOf } from './pages';
import { useNoteText } from './useNoteText';

const refresh = (list: string) => void refetch([list]);

/** Keeps the community's lists current, and says what is new on whichever page is open. */
export default function News({ me }: { me: string }) {
  const { t } = useTranslation('notifications');
  const { pathname } = useLocation();
  const notes = useNotes().data;
  const textOf = useNoteText();
  const [inApp, sound] = [useAlert('in_app'), useAlert('sound')];
  const known = useRef<Set<string>>(null);

  const hear = useEffectEvent((push: ServerMessage) => {
    COMMUNITY_LISTS.filter((list) => push.type === list || push.type === 'hello').forEach(refresh);
    if (push.type === 'gold') ['session', 'gold'].forEach(refresh);
    if (push.type === 'announcement') {
      const { announcement } = push;
      queryClient.setQueryData(
        sessionQuery.queryKey,
        (session) => session && { ...session, site: { ...session.site, announcement } },
      );
    }
    // A turn that has been played, here or elsewhere, lapses without a word of its own.
    if (push.type === 'mine' && notes?.some(({ table }) => table)) refresh('notifications');
    if (push.type !== 'chat' || !push.channel.startsWith('friend:')) return;
    const { from } = push.message;
    if (from.id === me) return;
    refresh('friends');
    if (inApp && pathname !== '/friends') toast(t('wrote', { name: from.name }), 'news');
  });
  useEffect(() => {
    // The socket may have said something before this was loaded.
    if (link.status.get() === 'online') COMMUNITY_LISTS.forEach(refresh);
    return link.listen((push) => hear(push));
  }, []);

  const announce = useEffectEvent((note: Note) => {
    if (pathname === `/${pageOf(note)}` || !inApp) return;
    toast(textOf(note), 'news');
    if (sound) playSound(note.kind === 'turn' ? 'turn' : 'notice');
  });
  useEffect(() => {
    if (!notes) return;
    const fresh = notes.find(({ id, read }) => !read && known.current?.has(id) === false);
    known.current = new Set(notes.map(({ id }) => id));
    if (fresh) announce(fresh);
  }, [notes]);

  return null;
}
