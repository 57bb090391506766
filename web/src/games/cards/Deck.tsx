import { createContext, type ReactNode, use } from 'react';
import { artOf } from '../../ui/looks';
import { Back } from './art/Back';

const BackInUse = createContext<string | undefined>(undefined);

/** Gives the cards within it a back from the shop. Without one they keep the back of the cards around them. */
export function Deck({ back, children }: { back: string | undefined; children: ReactNode }) {
  const around = use(BackInUse);
  return <BackInUse value={back ?? around}>{children}</BackInUse>;
}

export function DeckBack() {
  const back = use(BackInUse);
  if (!back) return <Back />;
  return (
    <>
      {/* Until the picture has come, the card must still look face down. */}
      <rect x="5.5" y="5.5" width="89" height="129" rx="4.5" fill="#252a33" />
      <image href={artOf(back)} x="5" y="5" width="90" height="130" />
    </>
  );
}
