/** What can be done with a chosen card or deck, and at what price. */
import { X } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, IconButton } from '../../ui';
import { Stone } from './art/Stone';
import styles from './CardPanel.module.css';
import { total } from './gems';
import { Payment } from './Payment';
import { Card, CardBack } from './Pieces';
import type { Choice, Offer } from './types.gen';
import type { GemsBoardProps, Turn } from './useTurn';
import { cardName } from './words';

type PanelProps = GemsBoardProps & { turn: Turn };

export function CardPanel(props: PanelProps & { offer: Offer }) {
  const { t } = useTranslation('gems');
  const { view, seat, choices, turn, offer } = props;
  const { face, price } = offer;
  const payments = choices.filter(({ kind, card }) => kind === 'buy' && card === face.id);
  const [chosen, setChosen] = useState<string>();
  const payment = payments.find(({ move }) => move === chosen) ?? payments[0];
  const reserve = choices.find(({ kind, card }) => kind === 'reserve' && card === face.id);
  const inMarket = view.market.flat().includes(offer);
  const reserveNote = useReserveNote(props, reserve);
  const notes = [
    price?.short ? t('refusals.cannot_afford', { count: price.short }) : '',
    inMarket ? reserveNote : '',
  ];

  return (
    <Panel
      {...props}
      picture={<Card face={face} />}
      title={
        <>
          <Stone gem={face.bonus} />
          <span>{cardName(t, face)}</span>
        </>
      }
      note={notes.join(' ')}
      buttons={
        <>
          <Button variant="brass" disabled={!payment} onClick={() => payment && turn.send(payment)}>
            {t('actions.buy')}
          </Button>
          {inMarket && <ReserveButton choice={reserve} turn={turn} main={!payment} />}
        </>
      }
    >
      <Payment
        offer={offer}
        held={seat === null ? undefined : view.seats[seat]?.tokens}
        payment={payment}
        payments={payments}
        onChange={({ move }) => setChosen(move)}
      />
    </Panel>
  );
}

export function DeckPanel(props: PanelProps & { tier: number }) {
  const { t } = useTranslation('gems');
  const { view, choices, turn, tier } = props;
  const reserve = choices.find(({ deck }) => deck === tier);
  return (
    <Panel
      {...props}
      picture={<CardBack tier={tier} />}
      title={t('deck.label', { tier, count: view.decks[tier - 1] })}
      note={useReserveNote(props, reserve)}
      buttons={<ReserveButton choice={reserve} turn={turn} main />}
    >
      <p>{t('deck.hint')}</p>
    </Panel>
  );
}

/** Why a reserve is not offered, or what is unusual about it. */
function useReserveNote({ view, choices }: PanelProps, reserve: Choice | undefined): string {
  const { t } = useTranslation('gems');
  if (choices.length === 0 || view.phase !== 'acting') return '';
  if (!reserve) return t('refusals.reserve_full');
  if (reserve.excess > 0) return t('panel.reserveExcess');
  return total(reserve.tokens) === 0 ? t('panel.noGold') : '';
}

function ReserveButton({ choice, turn, main }: { choice?: Choice; turn: Turn; main: boolean }) {
  const { t } = useTranslation('gems');
  return (
    <Button
      variant={main && choice ? 'brass' : 'glass'}
      disabled={!choice}
      onClick={() => choice && turn.send(choice)}
    >
      {t('actions.reserve')}
      {choice && total(choice.tokens) > 0 && <Stone gem="gold" />}
    </Button>
  );
}

interface Parts {
  picture: ReactNode;
  title: ReactNode;
  note: string;
  buttons: ReactNode;
  children: ReactNode;
}

function Panel({ view, seat, turn, picture, title, note, buttons, children }: PanelProps & Parts) {
  const { t } = useTranslation(['gems', 'ui']);
  const ref = useRef<HTMLDivElement>(null);
  const titleId = useId();
  useEffect(() => ref.current?.focus(), []);
  const playing = seat !== null && view.turn !== null;
  const hindrance =
    view.turn !== seat
      ? t('prompt.notYourTurn')
      : view.phase !== 'acting' && t('panel.finishFirst');

  return (
    <div ref={ref} tabIndex={-1} role="group" aria-labelledby={titleId} className={styles.panel}>
      <span className={styles.picture}>{picture}</span>
      <h2 id={titleId}>{title}</h2>
      <div className={styles.body}>{children}</div>
      {playing && <p className={styles.note}>{[hindrance, note].filter(Boolean).join(' ')}</p>}
      {playing && <div className={styles.buttons}>{buttons}</div>}
      <IconButton
        className={styles.close}
        icon={X}
        size="small"
        label={t('ui:close')}
        onClick={turn.cancel}
      />
    </div>
  );
}
