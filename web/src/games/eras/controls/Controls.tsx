import { useState } from 'react';
import { Button } from '../../../ui';
import { Emblem } from '../atlas/Emblem';
import { type ChoiceOf, choicesFor, choicesOf, NOTHING, type Tool } from '../board/orders';
import { useTable } from '../board/table';
import { sentence } from '../words/describe';
import { abilityText, effectText } from '../words/effects';
import { Attack } from './Attack';
import styles from './Controls.module.css';
import { MoveButton } from './MoveButton';
import { Amount, Prompt, useAmount } from './parts';

/** The prompt and the buttons for whatever the player is in the middle of. */
export function Controls() {
  const { view, choices, selection, myTurn } = useTable();
  const { tool, selected, aimed } = selection;
  const [occupation] = choicesOf(choices, 'occupy');
  const key = [selected, aimed].join();
  if (!myTurn || choices.length === 0) return <Waiting />;
  if (view.phase === 'event') return <ChooseEffect />;
  if (occupation) return <Occupy {...occupation} />;
  if (tool?.type === 'sail' || tool?.type === 'march') return <Transfer key={key} />;
  if (tool) return <Aim tool={tool} />;
  if (view.phase === 'draft') return <Draft key={key} />;
  return view.phase === 'attack' ? <Attack key={key} /> : <Transfer key={key} />;
}

/** Whose turn it is, and the last thing that happened. */
function Waiting() {
  const { view, events, words, seq, myTurn } = useTable();
  const [news, setNews] = useState({ seq: -1, events });
  const tell = (told: typeof events) =>
    told.flatMap((event) => (event.type !== 'ended' && sentence(words, event)) || []).slice(-3);
  if (news.seq !== seq && tell(events).length > 0) setNews({ seq, events });
  const title = view.ending
    ? sentence(words, { type: 'ended', ending: view.ending })
    : words.t(myTurn ? 'waiting.mine' : 'waiting.other', { name: words.player(view.mover) });
  return (
    <Prompt
      title={
        <>
          <Emblem seat={view.ending?.places.indexOf(1) ?? view.mover} /> {title}
        </>
      }
      hint={tell(news.events).join(words.t('space'))}
    />
  );
}

function ChooseEffect() {
  const { view, choices, words, send } = useTable();
  const card = words.era.events.find(({ id }) => id === view.event?.card);
  return (
    <Prompt title={words.t('events.choose', { card: words.text(card?.name) })}>
      {choicesOf(choices, 'choose').map(({ effect: index }) => {
        const effect = card?.effects[index];
        return (
          <MoveButton
            key={index}
            variant="brass"
            className={styles.option}
            onPress={() => send(`choose ${index}`)}
          >
            {effect && effectText(words, effect, view.event?.opponent)}
          </MoveButton>
        );
      })}
    </Prompt>
  );
}

function Draft() {
  const { view, seat, choices, words, selection, offer, send, idOf, confirmMoves, open } =
    useTable();
  const { t } = words;
  const { selected } = selection;
  const pool = view.turn?.pool ?? 0;
  const targets = choicesOf(choices, 'place').flatMap((choice) => choice.targets);
  const most = targets.find(([territory]) => territory === selected)?.[1] ?? 0;
  const amount = useAmount(1, most);
  const trade = choicesOf(choices, 'trade').length > 0 && (
    <Button
      size="small"
      variant="quiet"
      className={styles.aside}
      onClick={() => open({ type: 'cards' })}
    >
      {t('cards.tradeFor', { count: view.next_set })}
    </Button>
  );

  if (offer.size === 0)
    return (
      <Prompt
        title={t(pool ? 'draft.full' : 'draft.done')}
        hint={t('draft.doneHint')}
        aside={trade}
      />
    );
  if (selected === null || most === 0) {
    const mine = view.territories[selected ?? -1]?.owner === seat;
    const hint = selected === null ? 'draft.hint' : mine ? 'draft.capped' : 'draft.notYours';
    const territory = words.territory(selected);
    return (
      <Prompt
        title={t('draft.title', { count: pool })}
        hint={t(hint, { territory })}
        aside={trade}
      />
    );
  }
  return (
    <Prompt
      title={t('draft.on', { territory: words.territory(selected), count: pool })}
      hint={most < pool ? t('draft.cap', { count: most }) : !confirmMoves && t('draft.tapAgain')}
    >
      <Amount {...amount} label={t('territory.units')} />
      <Button
        variant="brass"
        onClick={() => send(`place ${idOf(selected)} ${amount.value}`, amount.value === pool)}
      >
        {t('draft.place', { count: amount.value })}
      </Button>
    </Prompt>
  );
}

function Occupy({ from, to, min, max }: ChoiceOf<'occupy'>) {
  const { words, send, select } = useTable();
  const { t } = words;
  const amount = useAmount(min, max);
  const moveIn = () => {
    send(`occupy ${amount.value}`);
    // The next attack most likely starts wherever most of the army is.
    select({ ...NOTHING, selected: amount.value * 2 > max ? to : from });
  };
  return (
    <Prompt
      title={t('occupy.title', { territory: words.territory(to) })}
      hint={t('occupy.hint', { territory: words.territory(from) })}
    >
      <Amount {...amount} label={t('territory.units')} />
      <Button variant="brass" onClick={moveIn}>
        {t('occupy.move', { count: amount.value })}
      </Button>
    </Prompt>
  );
}

/** Units or fleets from one of my territories to another. */
function Transfer() {
  const { view, choices, words, selection, offer, select, send, idOf, onlyUsualOrder } = useTable();
  const { t } = words;
  const { tool, selected: from, aimed: to } = selection;
  const limits = choicesFor(choices, tool).flatMap((choice) => {
    if (choice.type === 'sail') return [[choice.from, choice.max]];
    return choice.type === 'fortify' ? choice.sources : [];
  });
  const amount = useAmount(1, limits.find(([source]) => source === from)?.[1] ?? 1);
  const kind = tool?.type === 'sail' ? 'sail' : 'fortify';
  const left = view.turn?.fortifies_left ?? 0;
  const title =
    tool?.type === 'march' ? words.ability(tool.ability) : t(`${kind}.title`, { count: left });

  if (offer.size === 0) return <Prompt title={t('fortify.done')} hint={t('fortify.doneHint')} />;
  if (from === null || to === null) {
    const hint = offer.has(from ?? -1) ? 'to' : 'from';
    return (
      <Prompt title={title} hint={t(`${kind}.${hint}`, { territory: words.territory(from) })} />
    );
  }
  const last = !tool && left === 1;
  const move = () => {
    const verb = tool?.type === 'march' ? `use ${tool.ability}` : kind;
    send(`${verb} ${idOf(from)} ${idOf(to)} ${amount.value}`, last);
    select(NOTHING);
  };
  return (
    <Prompt title={`${words.territory(from)} → ${words.territory(to)}`} hint={title}>
      <Amount {...amount} label={t(kind === 'sail' ? 'territory.fleets' : 'territory.units')} />
      <Button variant="brass" onClick={move}>
        {t(last && onlyUsualOrder ? 'fortify.moveAndEnd' : `${kind}.move`, { count: amount.value })}
      </Button>
    </Prompt>
  );
}

/** An ability, influence or a building, which falls on one territory. */
function Aim({ tool }: { tool: Tool }) {
  const { view, seat, words, selection, offer, select, send, idOf } = useTable();
  const { t } = words;
  const me = view.players[seat ?? -1];
  const target = selection.selected;
  const ability =
    tool.type === 'use' ? me?.abilities.find(({ id }) => id === tool.ability) : undefined;
  const order = ability
    ? {
        name: words.ability(ability.id),
        move: `use ${ability.id}`,
        text: abilityText(words, ability),
      }
    : tool.type === 'build'
      ? {
          name: words.building(tool.building),
          move: `build ${tool.building}`,
          text: t('build.where'),
        }
      : {
          name: t('eraRules.influence.name'),
          move: 'influence',
          text: t('powers.influence', { ...me?.influence }),
        };

  if (target === null || !offer.has(target))
    return <Prompt title={t('aim.title', { name: order.name })} hint={order.text} />;
  const act = () => {
    send(`${order.move} ${idOf(target)}`);
    select(NOTHING);
  };
  return (
    <Prompt title={order.name} hint={order.text}>
      <Button variant="brass" onClick={act}>
        {t(`aim.${tool.type}`, { territory: words.territory(target) })}
      </Button>
    </Prompt>
  );
}
