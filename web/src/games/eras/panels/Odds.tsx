import { Die } from '../art/Die';
import type { Preview } from '../types.gen';
import type { Words } from '../words/Words';
import { Ledger, type Line, Meter, Note, Part, shareLines } from './parts';

interface OddsProps {
  words: Words;
  exchange: Preview;
  assault?: Preview | null;
  kept?: number;
  sea?: boolean;
}

/** Where every die comes from, and how the roll can go. */
export function Odds({ words, exchange, assault, kept, sea }: OddsProps) {
  const { t } = words;
  const chance = (share: number) => (
    <>
      {words.percent(share)}
      <Meter share={share} />
    </>
  );
  const outcomes = exchange.first_exchange.map((way): Line => [
    t('odds.outcome', { ...way }),
    chance(way.chance),
  ]);
  if (sea)
    return (
      <Part
        title={t('odds.sea', { attack: exchange.attack.total, defence: exchange.defence.total })}
      >
        <Ledger lines={outcomes} />
      </Part>
    );

  const notes = [
    ...(exchange.rule ? [t(`eraRules.${exchange.rule}.text`)] : []),
    ...exchange.charges.map((charge) => t(`charges.${charge}`)),
    ...exchange.guards.map((guard) => t(`odds.guards.${guard}`)),
    ...(exchange.walls_ignored ? [t('odds.wallsIgnored')] : []),
    ...(exchange.fleets
      ? [t('odds.fleets', { attack: exchange.fleets[0], defence: exchange.fleets[1] })]
      : []),
  ];
  return (
    <>
      {(['attack', 'defence'] as const).map((side) => {
        const { base, bonuses, total } = exchange[side];
        const dice = Array.from({ length: total }, (_, die) => (
          <Die key={die} side={side} face={6 - (die % 6)} />
        ));
        return (
          <Part
            key={side}
            title={<Ledger lines={[[t(`amounts.${side}_dice`, { count: total }), dice]]} />}
          >
            <Ledger lines={[[t('odds.base'), base], ...shareLines(words, bonuses)]} />
          </Part>
        );
      })}
      <Part title={t('odds.exchange')}>
        <Ledger lines={outcomes} />
        {notes.map((note) => (
          <Note key={note}>{note}</Note>
        ))}
      </Part>
      {assault && (
        <Part title={t('odds.assault', { count: kept })}>
          <Ledger
            lines={[
              [t('odds.win'), chance(assault.win)],
              [t('odds.myLosses'), assault.expected_losses[0].toFixed(1)],
              [t('odds.theirLosses'), assault.expected_losses[1].toFixed(1)],
            ]}
          />
        </Part>
      )}
    </>
  );
}
