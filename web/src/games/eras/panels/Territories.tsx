import { Emblem } from '../atlas/Emblem';
import { looksOf } from '../board/looks';
import { useTable } from '../board/table';
import { Columns, Part } from './parts';
import styles from './Territories.module.css';

/** The map as a list, region by region. Choosing a line is the same as a tap on the map. */
export function Territories() {
  const table = useTable();
  const { view, words, pick, open, selection } = table;
  const { t, map } = words;
  const looks = looksOf(table);
  const choose = (territory: number) => {
    if (territory !== selection.selected) pick(territory);
    open(null);
  };
  return (
    <Columns>
      {map.regions.map(({ region_id, bonus }, region) => {
        const holder = view.regions[region]?.holder ?? null;
        const title = (
          <span className={styles.region}>
            {words.region(region)} +{bonus}
            {holder !== null && (
              <small>{t('territories.heldBy', { name: words.player(holder) })}</small>
            )}
          </span>
        );
        return (
          <Part key={region_id} title={title}>
            <ul className={styles.list}>
              {looks.map(
                ({ owner, label, text, emphasis }, territory) =>
                  map.territories[territory]?.region_id === region_id && (
                    <li key={territory}>
                      <button
                        type="button"
                        aria-label={label}
                        data-emphasis={emphasis}
                        onClick={() => choose(territory)}
                      >
                        <Emblem seat={owner} size={18} />
                        <span>{words.territory(territory)}</span>
                        <bdi>{words.player(owner)}</bdi>
                        <b>{text}</b>
                      </button>
                    </li>
                  ),
              )}
            </ul>
          </Part>
        );
      })}
    </Columns>
  );
}
