import { useMutation } from '@tanstack/react-query';
import { SendHorizontal, Smile } from 'lucide-react';
import { type FormEvent, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useMembership } from '../../api/community';
import { errorText } from '../../api/errors';
import { useMe } from '../../api/session';
import { IconButton, Input, toast } from '../../ui';
import styles from './Chat.module.css';
import { EmoteArt, emotesAtHand } from './emotes';
import { momentText } from './Moment';
import type { Conversation } from './useChat';

export const TEXT_LIMIT = 500;
const COUNT_FROM = 400;

/** Unsent words outlast their field, which goes when a drawer closes or the game starts. */
const drafts = new Map<string, string>();

/** The field to write in, or the reason why there is none. */
export function Composer({ chat }: { chat: Conversation }) {
  const { t } = useTranslation('chat');
  const user = useMe()?.user;
  const mutedUntil = useMembership().data?.muted_until;
  if (!user || (user.guest && chat.channel === 'lobby')) {
    return (
      <p>
        {t('readOnly')} <Link to="/sign-in?next=/lobby">{t('signIn')}</Link>
      </p>
    );
  }
  if (mutedUntil) return <p role="status">{t('muted', { until: momentText(mutedUntil) })}</p>;
  const draftKey = `${user.id} ${chat.channel}`;
  return <Field key={draftKey} chat={chat} draftKey={draftKey} />;
}

function Field({ chat, draftKey }: { chat: Conversation; draftKey: string }) {
  const { t } = useTranslation('chat');
  const [draft, setDraft] = useState(drafts.get(draftKey) ?? '');
  const [picking, setPicking] = useState(false);
  const emotes = emotesAtHand(useMe()?.user.looks);
  const toggle = useRef<HTMLButtonElement>(null);
  useEffect(() => void drafts.set(draftKey, draft), [draftKey, draft]);
  const say = useMutation({
    // One at a time, so that they arrive in order.
    scope: { id: draftKey },
    mutationFn: chat.say,
    onError(error, words) {
      toast(errorText(error));
      if ('text' in words) setDraft((since) => `${words.text} ${since}`.trimEnd());
    },
  });

  const text = draft.trim();
  const length = [...text].length;
  const send = (event: FormEvent) => {
    event.preventDefault();
    if (length === 0) return;
    if (length > TEXT_LIMIT) return toast(t('app:errors.too_long', { max: TEXT_LIMIT }));
    say.mutate({ text });
    setDraft('');
  };

  return (
    // Keys pressed here are writing, never a board's shortcuts.
    <form onSubmit={send} onKeyDown={(event) => event.stopPropagation()}>
      {picking && (
        <div role="group" aria-label={t('emote')} className={styles.emotes}>
          {emotes.map((emote) => (
            <button
              key={emote}
              type="button"
              onClick={() => {
                say.mutate({ emote });
                setPicking(false);
                toggle.current?.focus();
              }}
            >
              <EmoteArt emote={emote} size={38} />
              {t(`emotes.${emote}`)}
            </button>
          ))}
        </div>
      )}
      <div className={styles.field}>
        <IconButton
          ref={toggle}
          icon={Smile}
          label={t('emote')}
          aria-expanded={picking}
          onClick={() => setPicking(!picking)}
        />
        <Input
          aria-label={t('message')}
          aria-invalid={length > TEXT_LIMIT}
          placeholder={t('placeholder')}
          autoComplete="off"
          enterKeyHint="send"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <IconButton
          type="submit"
          variant="primary"
          icon={SendHorizontal}
          label={t('send')}
          // The field keeps the focus, and a phone its keyboard.
          onMouseDown={(event) => event.preventDefault()}
        />
      </div>
      {length >= COUNT_FROM && (
        <small className={styles.length} data-over={length > TEXT_LIMIT}>
          {length} / {TEXT_LIMIT}
        </small>
      )}
    </form>
  );
}
