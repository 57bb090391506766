import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { api } from '../../api/client';
import { changeSession } from '../../api/session';
import { useOwnLooks } from '../../games/ownLooks';
import { Block, Dialog, Stack } from '../../ui';
import { EmoteArt, emotesAtHand, FREE_EMOTES } from '../chat/emotes';
import styles from './Shop.module.css';
import { sayWhy } from './stock';

/** The eight emotes that chat offers me. */
export function EmoteSlots({ bought }: { bought: string[] }) {
  const { t } = useTranslation(['shop', 'chat']);
  const [open, setOpen] = useState<number | null>(null);
  const saved = emotesAtHand(useOwnLooks());
  const fill = useMutation({
    scope: { id: 'looks' },
    mutationFn: (emotes: string[]) =>
      changeSession(api.PUT('/api/me/emotes', { body: { emotes } })),
    onError: sayWhy,
  });
  const slots = fill.isPending ? fill.variables : saved;

  /** One that is in another slot changes places with this one's. */
  function put(emote: string, slot: number) {
    const replaced = slots[slot] ?? emote;
    fill.mutate(slots.map((held) => (held === emote ? replaced : held)).with(slot, emote));
    setOpen(null);
  }

  return (
    <Block
      title={t('loadout.emotes')}
      aside={<p className={styles.note}>{t('loadout.emotesHelp')}</p>}
    >
      <div className={styles.emotes}>
        {slots.map((emote, slot) => (
          <button
            key={slot}
            type="button"
            aria-haspopup="dialog"
            aria-label={t('loadout.slotHolds', {
              number: slot + 1,
              emote: t(`chat:emotes.${emote}`),
            })}
            onClick={() => setOpen(slot)}
          >
            <small>{slot + 1}</small>
            <EmoteArt emote={emote} size={48} />
            {t(`chat:emotes.${emote}`)}
          </button>
        ))}
      </div>
      {open !== null && (
        <Dialog title={t('loadout.slot', { number: open + 1 })} onClose={() => setOpen(null)}>
          <Stack>
            <div className={styles.palette}>
              {[...bought, ...FREE_EMOTES].map((emote) => (
                <button
                  key={emote}
                  type="button"
                  aria-pressed={slots[open] === emote}
                  onClick={() => put(emote, open)}
                >
                  {slots.includes(emote) && <small aria-hidden>{slots.indexOf(emote) + 1}</small>}
                  <EmoteArt emote={emote} size={44} />
                  {t(`chat:emotes.${emote}`)}
                </button>
              ))}
            </div>
            <Link to="/shop?shelf=emotes">{t('loadout.moreEmotes')}</Link>
          </Stack>
        </Dialog>
      )}
    </Block>
  );
}
