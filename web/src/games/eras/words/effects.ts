/** Effects put into words from their data, so that what is read is what the rules do. */
import type {
  Ability,
  BuildingSpec,
  Effect,
  Modifier,
  Passive,
  Per,
  Price,
  Resource,
} from '../types.gen';
import { signed, type Words } from './Words';

export function amountText({ t }: Words, { n, of }: Price): string {
  return t(`amounts.${of}`, { count: n });
}

function changeText({ t }: Words, of: Resource | 'attack_dice' | 'defence_dice', n: number) {
  return `${n < 0 ? '−' : '+'}${t(`amounts.${of}`, { count: Math.abs(n) })}`;
}

function perText({ t }: Words, amount: string, per: Per | null): string {
  return per ? t(`per.${per}`, { amount }) : amount;
}

const INCOMES = { reinforce: 'units', pp_income: 'pp', tp_income: 'tp' } as const;

export function passiveText(words: Words, passive: Passive): string {
  const { t } = words;
  const key = `passives.${passive.kind}`;
  switch (passive.kind) {
    case 'attack_dice':
    case 'defence_dice': {
      const dice = changeText(words, passive.kind, passive.n);
      return passive.when ? t(`conditions.${passive.when}`, { dice }) : dice;
    }
    case 'reinforce':
    case 'pp_income':
    case 'tp_income': {
      const amount = changeText(words, INCOMES[passive.kind], passive.n);
      return t(`income.${passive.per ?? 'flat'}`, { amount });
    }
    case 'stability_recovery':
    case 'fortify_moves':
    case 'sea_dice':
    case 'influence_range':
    case 'influence_cost':
      return t(key, { count: Math.abs(passive.n), change: signed(passive.n) });
    case 'tech_cost':
      return t(key, { percent: passive.percent });
    case 'unlock_building':
      return t(key, { name: words.building(passive.building) });
    case 'unlock_ability':
      return t('named', {
        name: words.text(passive.ability.name),
        text: abilityText(words, passive.ability),
      });
    case 'moon_access':
      return t(`${key}.${passive.part}`);
    case 'ignore_walls':
    case 'full_dice':
      return t(key);
  }
}

function actionText(words: Words, action: Ability['action']): string {
  const { t } = words;
  const key = `actions.${action.kind}`;
  switch (action.kind) {
    case 'place':
      return t(key, { count: action.n, site: t(`sites.${action.on ?? 'any'}`) });
    case 'gain':
      return t(key, { amount: perText(words, amountText(words, action), action.per) });
    case 'guard':
      return t(`guards.${action.guard}`);
    case 'charge':
      return t(`charges.${action.charge}`);
    case 'strike': {
      const reach = action.range === null ? 'any' : action.range === 1 ? 'linked' : 'within';
      return t(key, { count: action.n, target: t(`reach.${reach}`, { range: action.range }) });
    }
    case 'seize':
      return action.most === null ? t(`${key}Unowned`) : t(key, { count: action.most });
    case 'reveal':
      return action.range === null ? t(`${key}All`) : t(key, { range: action.range });
    case 'march': {
      const units =
        action.most === null ? t('actions.anyUnits') : t('actions.upTo', { count: action.most });
      return t(action.airlift ? 'actions.airlift' : key, { units });
    }
    case 'discount':
    case 'steal':
    case 'advance':
      return t(key, { count: action.n });
    case 'stabilise':
    case 'blitz':
    case 'bomb':
    case 'launch':
      return t(key);
  }
}

export function abilityText(words: Words, { action, price }: Pick<Ability, 'action' | 'price'>) {
  const text = actionText(words, action);
  return price ? words.t('actions.priced', { text, price: amountText(words, price) }) : text;
}

export function modifierText(words: Words, { stat, n, turns }: Omit<Modifier, 'card'>): string {
  return words.t('effects.modifier', { change: changeText(words, stat, n), count: turns });
}

/** `opponent` is named once the card has been drawn. */
export function effectText(words: Words, effect: Effect, opponent: number | null = null): string {
  const { t } = words;
  const key = `effects.${effect.kind}`;
  const rival = (unnamed: string) => (opponent === null ? t(unnamed) : words.player(opponent));
  switch (effect.kind) {
    case 'units_removed':
      return effect.opponent
        ? t('effects.opponentLoses', { count: effect.n, name: rival('effects.randomOpponent') })
        : t(key, { count: effect.n });
    case 'disaster': {
      const region = effect.region && words.region(effect.region);
      return t(region ? `${key}In` : key, { count: effect.n, region });
    }
    case 'modifier':
      return modifierText(words, effect);
    case 'stability':
      return t(key, { change: signed(effect.n) });
    case 'truce':
      return t(key, { count: effect.rounds, name: rival('effects.lastAttacked') });
    case 'transfer':
      return t(key);
    case 'units_added':
    case 'gold':
      return t(key, { count: effect.n });
  }
}

export function buildingText(words: Words, { line, output }: BuildingSpec): string {
  if (line !== 'wonder') return words.t(`lines.${line}`, { count: output });
  return words.list(words.era.wonder.effects.map((effect) => passiveText(words, effect)));
}
