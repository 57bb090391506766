import { Button } from '../../../ui';
import { BUILDING_GLYPHS } from '../art/glyphs';
import { Emblem } from '../atlas/Emblem';
import { capitalOf } from '../board/looks';
import { choicesOf } from '../board/orders';
import { useTable } from '../board/table';
import { factsOf } from '../board/TerritoryCard';
import { MoveButton } from '../controls/MoveButton';
import { amountText, buildingText } from '../words/effects';
import { Item, Ledger, type Line, Note, Part } from './parts';
import styles from './Territories.module.css';

/** All about one territory, and what can be built there now. */
export function Territory({ territory }: { territory: number }) {
  const table = useTable();
  const { view, choices, words, send, idOf, open } = table;
  const { t, map, era } = words;
  const land = view.territories[territory];
  if (!land) return null;
  const id = idOf(territory);
  const region = map.regions.find(
    ({ region_id }) => region_id === map.territories[territory]?.region_id,
  );
  const capital = capitalOf(table, territory);
  const offers = choicesOf(choices, 'build').filter(({ targets }) => targets.includes(territory));
  const specs = era.buildings.filter(
    (spec) =>
      land.buildings.includes(spec.id) || offers.some(({ building }) => building === spec.id),
  );
  const links = map.connections
    .filter(({ from, to }) => from === id || to === id)
    .map(({ from, to, type }) => ({
      type,
      other: map.territories.findIndex(
        ({ territory_id }) => territory_id === (from === id ? to : from),
      ),
    }));
  const lines: Line[] = [
    [
      t('territory.owner'),
      <>
        <Emblem seat={land.owner} />
        <bdi>{words.player(land.owner)}</bdi>
      </>,
    ],
    [t('territory.region'), region && `${words.region(region.region_id)} +${region.bonus}`],
    ...(capital === null ? [] : [[t('territory.capital'), words.player(capital)] as const]),
    ...factsOf(words, land).map(({ name, value }): Line => [name, value]),
  ];

  return (
    <>
      <Ledger lines={lines} />
      {land.units === null && <Note>{t('territory.foggedHelp')}</Note>}
      {land.cap && <Note>{t('territory.capHelp', { count: land.cap.most })}</Note>}
      {view.settings.economy && (
        <Part title={t('sources.buildings')}>
          {specs.length === 0 && <Note>{t('territory.noBuildings')}</Note>}
          {specs.map((spec) => {
            const offer = offers.find(({ building }) => building === spec.id);
            return (
              <Item
                key={spec.id}
                icon={BUILDING_GLYPHS[spec.id]}
                name={words.text(spec.name)}
                text={buildingText(words, spec)}
              >
                {offer ? (
                  <MoveButton
                    size="small"
                    variant="brass"
                    onPress={() => send(`build ${spec.id} ${id}`)}
                  >
                    {t('build.for', { price: amountText(words, { n: offer.price, of: 'pp' }) })}
                  </MoveButton>
                ) : (
                  t('build.built')
                )}
              </Item>
            );
          })}
        </Part>
      )}
      <Part title={t('territory.links')}>
        <div className={styles.links}>
          {links.map(({ other, type }) => (
            <Button
              key={other}
              size="small"
              onClick={() => open({ type: 'territory', territory: other })}
            >
              <Emblem seat={view.territories[other]?.owner ?? null} />
              {t(`territory.by.${type}`, { territory: words.territory(other) })}
              <b>{view.territories[other]?.units ?? '?'}</b>
            </Button>
          ))}
        </div>
      </Part>
    </>
  );
}
