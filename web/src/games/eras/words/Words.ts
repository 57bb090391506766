import type { TFunction } from 'i18next';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { Player } from '../../types';
import type { Content } from '../assets';
import { nameIn } from '../atlas/names';
import type { Ability, Building, Era, MapFile, Mission, Source, Text } from '../types.gen';

const NOBODY: readonly Player[] = [];

/** The names of all that a map and an era hold, in the reader's language. */
export class Words {
  readonly t: TFunction;
  readonly language: keyof Text;
  readonly map: MapFile;
  readonly era: Era;
  readonly #players: readonly Player[];

  constructor(t: TFunction, { map, era }: Content, players = NOBODY) {
    this.t = t;
    this.language = t('language') === 'zh' ? 'zh' : 'en';
    this.map = map;
    this.era = era;
    this.#players = players;
  }

  text(text: Text | undefined): string {
    return text?.[this.language] ?? '';
  }

  list(items: readonly string[], type: Intl.ListFormatType = 'conjunction'): string {
    return new Intl.ListFormat(this.language, { type }).format(items);
  }

  /** A chance short of certain never reads as 0% or 100%. */
  percent(chance: number): string {
    if (chance > 0 && chance < 0.001) return '<0.1%';
    if (chance > 0.999 && chance < 1 - 1e-12) return '>99.9%';
    return chance.toLocaleString(this.language, { style: 'percent', maximumFractionDigits: 1 });
  }

  player(seat: number | null): string {
    return seat === null ? this.t('unowned') : (this.#players[seat]?.name ?? '');
  }

  territory(territory: number | null): string {
    const named = this.map.territories[territory ?? -1];
    return named ? nameIn(this.language, named) : '';
  }

  /** By its place in the map, or by its id. */
  region(region: number | string): string {
    const named = this.map.regions.find(
      ({ region_id }, at) => region === at || region === region_id,
    );
    return named ? nameIn(this.language, named) : '';
  }

  faction(id: string | null): string {
    return this.text(this.era.factions.find((faction) => faction.id === id)?.name);
  }

  node(id: string): string {
    return this.text(this.era.nodes.find((node) => node.id === id)?.name);
  }

  building(id: Building): string {
    return this.text(this.era.buildings.find((building) => building.id === id)?.name);
  }

  card(id: string): string {
    return this.text(this.era.events.find((card) => card.id === id)?.name);
  }

  ability(id: string): string {
    const { factions, nodes, wonder } = this.era;
    const unlocked = [...nodes, wonder]
      .flatMap(({ effects }) => effects)
      .flatMap((effect): Ability[] => (effect.kind === 'unlock_ability' ? [effect.ability] : []));
    const abilities = [...factions.map(({ ability }) => ability), ...unlocked];
    return this.text(abilities.find((ability) => ability.id === id)?.name);
  }

  /** Where units, points or a die came from. */
  source(source: Source): string {
    switch (source.type) {
      case 'region':
        return this.region(source.region);
      case 'faction':
        return this.faction(source.faction);
      case 'node':
        return this.node(source.node);
      case 'wonder':
        return this.text(this.era.wonder.name);
      case 'building':
        return this.building(source.building);
      case 'event':
        return this.card(source.card);
      case 'ability':
        return this.ability(source.ability);
      case 'territories':
      case 'cards':
      case 'buildings':
      case 'prestige':
        return this.t(`sources.${source.type}`);
    }
  }

  mission(mission: Mission): string {
    switch (mission.type) {
      case 'territories':
        return this.t('missions.hold', {
          what: this.list(mission.territories.map((at) => this.territory(at))),
        });
      case 'region':
        return this.t('missions.region', { region: this.region(mission.region) });
      case 'eliminate':
        return this.t('missions.eliminate', { name: this.player(mission.seat) });
      case 'expand':
        return this.t('missions.expand', { count: mission.territories });
    }
  }
}

export function useWords({ map, era }: Content, players = NOBODY): Words {
  const { t } = useTranslation('eras');
  return useMemo(() => new Words(t, { map, era }, players), [t, map, era, players]);
}

export const signed = (n: number): string => (n < 0 ? `−${-n}` : `+${n}`);
