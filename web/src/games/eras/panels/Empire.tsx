import { Check, Handshake, Hourglass, Shield, Swords, Target, X, Zap } from 'lucide-react';
import { Icon } from '../../../ui';
import { EventFace } from '../art/EventFace';
import { goalsOf } from '../board/Goal';
import { type Table, useTable } from '../board/table';
import type { PlayerView } from '../types.gen';
import { abilityText, modifierText } from '../words/effects';
import { FactionText } from './FactionText';
import { Columns, Item, Ledger, type Line, Meter, Note, Part, Shares } from './parts';

const MOON_PARTS = ['science', 'pad', 'station'] as const;

/** What is at work on a player for now: modifiers, guards, charges and truces. */
function passingEffects({ view, words }: Table, seat: number, player: PlayerView) {
  const { t } = words;
  const turn = view.mover === seat ? view.turn : null;
  return [
    ...player.modifiers.map((modifier) => ({
      icon: Hourglass,
      name: words.card(modifier.card),
      text: modifierText(words, modifier),
    })),
    ...player.guards.map(({ ability, kind }) => ({
      icon: Shield,
      name: words.ability(ability),
      text: t(`guards.${kind}`),
    })),
    ...(turn?.charges ?? []).map(({ ability, kind }) => ({
      icon: Swords,
      name: words.ability(ability),
      text: t(`charges.${kind}`),
    })),
    ...(turn?.blitz
      ? [{ icon: Swords, name: words.ability(turn.blitz.ability), text: t('actions.blitz') }]
      : []),
    ...view.truces
      .filter(({ seats }) => seats.includes(seat))
      .map(({ seats, until }) => ({
        icon: Handshake,
        name: t('empire.truce', {
          name: words.player(seats.find((other) => other !== seat) ?? null),
        }),
        text: t('empire.until', { round: until }),
      })),
  ];
}

/** All that this viewer may know of one player, with the rules that this table plays by. */
export function Empire({ seat }: { seat: number }) {
  const table = useTable();
  const { view, words } = table;
  const { t, era, map } = words;
  const { settings } = view;
  const player = view.players[seat];
  if (!player) return null;
  const faction = era.factions.find(({ id }) => id === player.faction);
  const income = view.me?.seat === seat && player.out === null ? view.me.income : null;
  const passing = passingEffects(table, seat, player);
  const { moon } = player;
  const holdings: (Line | false)[] = [
    [t('standings.territories'), `${player.territories} / ${view.territories.length}`],
    [t('territory.units'), player.units ?? '?'],
    [t('panels.cards'), player.cards],
    settings.economy && [t('empire.pp'), player.pp ?? '?'],
    settings.tech && [t('empire.tp'), player.tp ?? '?'],
    player.capital !== null && [t('empire.capital'), words.territory(player.capital)],
    player.gold > 0 && [t('empire.gold'), player.gold],
  ];
  const regions = map.regions.flatMap(({ region_id, bonus }, region): Line[] => {
    const held = view.regions[region]?.held[seat] ?? 0;
    const size = map.territories.filter((territory) => territory.region_id === region_id).length;
    const progress = (
      <>
        {held}/{size}
        <Meter share={held / size} />
      </>
    );
    return held > 0 ? [[`${words.region(region)} +${bonus}`, progress]] : [];
  });

  return (
    <Columns>
      <Part title={t('empire.goals')}>
        {goalsOf(words, view, seat).map((goal) => (
          <Item key={goal} icon={Target} name={goal} text={null} />
        ))}
        {settings.victory.includes('mission') && !player.mission && (
          <Note>{t('goals.secret')}</Note>
        )}
        {settings.round_limit && <Note>{t('goals.limit', { round: settings.round_limit })}</Note>}
      </Part>
      <Part title={t('empire.holdings')}>
        <Ledger lines={holdings.filter((line) => line !== false)} />
      </Part>
      {faction && (
        <Part title={words.text(faction.name)}>
          <FactionText
            words={words}
            faction={faction}
            ability={player.abilities.find(({ id }) => id === faction.ability.id)}
          />
        </Part>
      )}
      {passing.length > 0 && (
        <Part title={t('empire.passing')}>
          {passing.map((effect, index) => (
            <Item key={index} {...effect} />
          ))}
        </Part>
      )}
      {player.nodes.length > 0 && (
        <Part title={t('tech.title')}>
          <p>{words.list(player.nodes.map((node) => words.node(node)))}</p>
          {player.abilities
            .filter(({ id }) => id !== faction?.ability.id)
            .map((ability) => (
              <Item
                key={ability.id}
                icon={Zap}
                name={words.ability(ability.id)}
                text={abilityText(words, ability)}
              />
            ))}
        </Part>
      )}
      {regions.length > 0 && (
        <Part title={t('empire.regions')}>
          <Ledger lines={regions} />
        </Part>
      )}
      {(['units', 'pp', 'tp'] as const).map((of) =>
        income?.[of].length ? (
          <Part
            key={of}
            title={t('empire.income', {
              amount: t(`amounts.${of}`, { count: income[of].reduce((sum, { n }) => sum + n, 0) }),
            })}
          >
            <Shares words={words} shares={income[of]} />
          </Part>
        ) : null,
      )}
      {era.rule && (
        <Part title={t('empire.rule', { name: t(`eraRules.${era.rule}.name`) })}>
          <p>{t(`eraRules.${era.rule}.text`)}</p>
          {moon && <b>{t(moon.access ? 'empire.moon.open' : 'empire.moon.closed')}</b>}
          {moon && !moon.access && (
            <Ledger
              lines={MOON_PARTS.map((part) => [
                t(`empire.moon.${part}`),
                <Icon
                  key={part}
                  of={moon[part] ? Check : X}
                  label={t(moon[part] ? 'yes' : 'no')}
                />,
              ])}
            />
          )}
        </Part>
      )}
      {view.event && (
        <Part title={t('events.latest', { round: view.event.round })}>
          <EventFace words={words} drawn={view.event} />
        </Part>
      )}
    </Columns>
  );
}
