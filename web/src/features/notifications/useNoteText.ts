import { useTranslation } from 'react-i18next';
import type { Note } from '../../api/community';
import { findGame } from '../../games/catalog';
import { usePreferences } from '../../ui';

export function useNoteText(): (note: Note) => string {
  const { t } = useTranslation('notifications');
  const { language } = usePreferences();
  return ({ kind, from, game }) =>
    t(`kinds.${kind}`, { name: from?.name, game: findGame(game ?? '')?.name[language] ?? game });
}
