import { useState } from 'react';
import { playSound } from '../../../ui';
import type { Choice, MapFile } from '../types.gen';
import { afterPick, choicesFor, NOTHING, offerOf, type Selection, settle } from './orders';
import type { ErasBoardProps } from './table';
import { underwayOf } from './underway';

const NO_CHOICES: readonly Choice[] = [];

/**
 * The shell withdraws the choices while a move is on its way. Keeping the last ones within a phase
 * stops the controls from blinking; a move made meanwhile is ignored by the shell.
 */
function useSteadyChoices({ choices, view, seat }: ErasBoardProps): readonly Choice[] {
  const moment = [seat, view.round, view.mover, view.phase].join();
  const [held, setHeld] = useState({ moment, choices });
  if (choices.length > 0 && choices !== held.choices) setHeld({ moment, choices });
  if (choices.length > 0) return choices;
  return held.moment === moment ? held.choices : NO_CHOICES;
}

/** What the player has pointed at, and what pointing does next. */
export function useOrders(props: ErasBoardProps, map: MapFile) {
  const { view, seat, pending, confirmMoves, onMove } = props;
  const choices = useSteadyChoices(props);
  // A move-in is a step of the attack phase, so the selection outlasts it.
  const phase = view.phase === 'occupy' ? 'attack' : view.phase;
  const stage = view.mover === seat ? [seat, view.round, phase].join() : 'waiting';
  const [wanted, setWanted] = useState({ stage, selection: NOTHING });
  if (wanted.stage !== stage) setWanted({ stage, selection: NOTHING });

  const selection = settle(wanted.stage === stage ? wanted.selection : NOTHING, choices);
  const offer = offerOf(choices, selection.tool);
  const select = (next: Selection) => setWanted({ stage, selection: next });
  const idOf = (territory: number) => map.territories[territory]?.territory_id ?? '';
  const onlyUsualOrder = choices.length === choicesFor(choices, null).length + 1;

  const send = (move: string, finishes = false) => {
    if (finishes && onlyUsualOrder) onMove(move, 'end');
    else onMove(move);
  };

  /** An attack on a neighbour that is not offered: the server refuses it, and so says why. */
  const isBarredAttack = (from: number, to: number) => {
    const ends = [idOf(from), idOf(to)];
    return (
      view.phase === 'attack' &&
      props.choices.length > 0 &&
      view.territories[from]?.owner === seat &&
      view.territories[to]?.owner !== seat &&
      map.connections.some((link) => ends.includes(link.from) && ends.includes(link.to))
    );
  };

  const pick = (picked: number | null) => {
    const { tool, selected } = selection;
    const usual = !tool && picked !== null && selected !== null;
    if (
      usual &&
      picked === selected &&
      view.phase === 'draft' &&
      offer.has(picked) &&
      !confirmMoves
    )
      return send(`place ${idOf(picked)} 1`, view.turn?.pool === 1);

    const next = afterPick(selection, picked, offer, view.territories);
    const unoffered = usual && next.selected === picked;
    if (unoffered && isBarredAttack(selected, picked))
      onMove(`attack ${idOf(selected)} ${idOf(picked)}`);
    if (picked !== null) playSound('select');
    select(next);
  };

  const ids = map.territories.map(({ territory_id }) => territory_id);
  const underway = underwayOf(pending, choices, ids);

  return { underway, choices, selection, offer, select, pick, idOf, send, onlyUsualOrder };
}
