import { PaintBucket, Plus, Trash2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { nameIn } from '../../../games/eras/atlas/names';
import type { MapRegion } from '../../../games/eras/types.gen';
import { Button, DraftInput, Row } from '../../../ui';
import { regionColour } from '../colours';
import { type EditorProps, useStore } from './Editor';
import { addRegion, changeRegion, fairBonus, MOST_REGIONS, removeRegion } from './edits';
import { NameFields } from './NameFields';
import styles from './Panel.module.css';

const MOST_BONUS = 20;

/** A region's colour and number, as on the canvas. */
export function Swatch({ region }: { region: number }) {
  return (
    <span className={styles.swatch} style={{ background: regionColour(region) }}>
      {region + 1}
    </span>
  );
}

/** The region that is open here is the one that is painted, and that new territories join. */
export function Regions({ editor }: EditorProps) {
  const { t, i18n } = useTranslation('maps');
  const { map, region: open } = useStore(editor);
  const add = () => {
    editor.change((map) => addRegion(map, (n) => t('regions.numbered', { n })));
    editor.update({ region: editor.get().map.regions.at(-1)?.region_id });
    if (map.territories.length > 0) editor.use('region');
  };
  return (
    <>
      <ul className={styles.list}>
        {map.regions.map((region, at) => {
          const { region_id: id, bonus } = region;
          const count = map.territories.filter(({ region_id }) => region_id === id).length;
          return (
            <li key={id}>
              <button
                type="button"
                aria-expanded={id === open}
                onClick={() => editor.update({ region: id })}
              >
                <Swatch region={at} />
                <bdi>{nameIn(i18n.language, region)}</bdi>
                <small>{t('counts.territories', { count })}</small>
                <b>+{bonus}</b>
              </button>
              {id === open && <RegionFields editor={editor} region={region} />}
            </li>
          );
        })}
      </ul>
      <Button icon={Plus} disabled={map.regions.length >= MOST_REGIONS} onClick={add}>
        {t('regions.add')}
      </Button>
    </>
  );
}

function RegionFields({ editor, region }: EditorProps & { region: MapRegion }) {
  const { t } = useTranslation('maps');
  const { map } = useStore(editor);
  const id = region.region_id;
  const change = (changes: Partial<MapRegion>) =>
    editor.change(
      (map) => changeRegion(map, id, changes),
      `region ${id} ${Object.keys(changes).join()}`,
    );
  const setBonus = (typed: string) =>
    change({ bonus: Math.min(MOST_BONUS, Math.max(1, Math.round(Number(typed)) || 1)) });
  return (
    <div className={styles.open}>
      <NameFields label={t('regions.name')} named={region} maxLength={128} onChange={change} />
      <Row label={t('regions.bonus')} help={t('regions.bonusHelp', { fair: fairBonus(map, id) })}>
        {(attributes) => (
          <DraftInput
            type="number"
            min={1}
            max={MOST_BONUS}
            value={String(region.bonus)}
            onCommit={setBonus}
            {...attributes}
          />
        )}
      </Row>
      <div className={styles.actions}>
        <Button size="small" icon={PaintBucket} onClick={() => editor.use('region')}>
          {t('regions.paint')}
        </Button>
        <Button
          size="small"
          icon={Trash2}
          disabled={map.regions.length < 2}
          onClick={() => editor.change((map) => removeRegion(map, id))}
        >
          {t('regions.remove')}
        </Button>
      </div>
    </div>
  );
}
