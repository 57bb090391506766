import clsx from 'clsx';
import { ChevronRight, Home, type LucideIcon, Sailboat, Scale, Shield, Users } from 'lucide-react';
import { Icon } from '../../../ui';
import { BUILDING_GLYPHS } from '../art/glyphs';
import { Emblem } from '../atlas/Emblem';
import type { TerritoryView } from '../types.gen';
import type { Words } from '../words/Words';
import { Shares } from '../panels/parts';
import { useTable } from './table';
import styles from './TerritoryCard.module.css';

interface Fact {
  icon: LucideIcon;
  name: string;
  value: string | number;
}

/** What can be seen of a territory, leaving out the systems that are off. */
export function factsOf({ t }: Words, land: TerritoryView): Fact[] {
  const facts = [
    [Users, 'units', land.units ?? '?'],
    [Scale, 'stability', land.stability],
    [Home, 'population', land.population],
    [Shield, 'cap', land.cap && `${land.cap.placed}/${land.cap.most}`],
    [Sailboat, 'fleets', land.fleets],
  ] as const;
  return facts.flatMap(([icon, key, value]) =>
    value === null ? [] : { icon, name: t(`territory.${key}`), value },
  );
}

/** The chosen territory at a glance. With none chosen, where there is room, my reinforcements. */
export function TerritoryCard({ className }: { className?: string }) {
  const { view, words, selection, open, myTurn } = useTable();
  const { t } = words;
  const territory = selection.aimed ?? selection.selected;
  const land = view.territories[territory ?? -1];
  if (territory === null || !land) {
    const drafting = myTurn && view.phase === 'draft';
    const shares = drafting ? view.turn?.pool_sources : view.me?.income.units;
    return (
      <div
        className={clsx(styles.idle, className)}
        tabIndex={(shares?.length ?? 0) > 4 ? 0 : undefined}
      >
        <h2>
          {shares?.length ? t(drafting ? 'income.now' : 'income.next') : words.text(words.era.name)}
        </h2>
        {shares?.length ? <Shares words={words} shares={shares} /> : <p>{t('territory.hint')}</p>}
      </div>
    );
  }
  const region = words.map.regions.find(
    ({ region_id }) => region_id === words.map.territories[territory]?.region_id,
  );
  return (
    <button
      type="button"
      className={clsx(styles.card, className)}
      title={t('territory.details')}
      onClick={() => open({ type: 'territory', territory })}
    >
      <span className={styles.name}>
        <Emblem seat={land.owner} />
        <b>{words.territory(territory)}</b>
      </span>
      <span className={styles.place}>
        {words.player(land.owner)} ·{' '}
        {region && `${words.region(region.region_id)} +${region.bonus}`}
      </span>
      <span className={styles.facts}>
        {factsOf(words, land).map(({ icon, name, value }) => (
          <span key={name}>
            <Icon of={icon} size="1em" />
            <span className={styles.label}>{name}</span>
            <b>{value}</b>
          </span>
        ))}
      </span>
      <span className={styles.buildings}>
        {land.buildings.map((building) => (
          <Icon key={building} of={BUILDING_GLYPHS[building]} label={words.building(building)} />
        ))}
      </span>
      <Icon of={ChevronRight} className={styles.more} />
    </button>
  );
}
