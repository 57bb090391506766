import { ChevronLeft, PenTool, SquarePlus, Trash2, X } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { boxOf } from '../../../games/eras/atlas/geometry';
import { nameIn } from '../../../games/eras/atlas/names';
import type { LinkKind } from '../../../games/eras/types.gen';
import { Button, Empty, IconButton, Input, Row, Select } from '../../../ui';
import { linkBetween, touch } from './borders';
import { type EditorProps, useStore } from './Editor';
import { addLinks, changeTerritory, findTerritory, removeTerritory, setLink } from './edits';
import { NameFields } from './NameFields';
import styles from './Panel.module.css';
import { Swatch } from './Regions';
import type { Territory } from './rings';

const SEARCHED_FROM = 12;

function useName(): (territory: Territory) => string {
  const { t, i18n } = useTranslation('maps');
  return (territory) => nameIn(i18n.language, territory).trim() || t('territory.unnamed');
}

/** The selected territory, or else the list of all. */
export function Territories({ editor }: EditorProps) {
  const { t } = useTranslation('maps');
  const { map } = useStore(editor);
  const [search, setSearch] = useState('');
  const nameOf = useName();
  if (editor.territory) return <TerritoryFields editor={editor} territory={editor.territory} />;
  if (map.territories.length === 0) return <Empty icon={PenTool} text={t('territory.none')} />;

  const found = map.territories.filter((it) =>
    nameOf(it).toLowerCase().includes(search.trim().toLowerCase()),
  );
  return (
    <>
      {(map.territories.length >= SEARCHED_FROM || search) && (
        <Input
          type="search"
          aria-label={t('territory.search')}
          placeholder={t('territory.search')}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      )}
      <ul className={styles.list}>
        {found.map((territory) => (
          <li key={territory.territory_id}>
            <button
              type="button"
              onClick={() => {
                editor.use('select');
                editor.select(territory.territory_id);
                editor.camera.show(boxOf(territory.polygon));
              }}
            >
              <Swatch
                region={map.regions.findIndex((it) => it.region_id === territory.region_id)}
              />
              <bdi>{nameOf(territory)}</bdi>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

function TerritoryFields({ editor, territory }: EditorProps & { territory: Territory }) {
  const { t, i18n } = useTranslation('maps');
  const { map } = useStore(editor);
  const id = territory.territory_id;
  const change = (changes: Partial<Territory>) =>
    editor.change(
      (map) => changeTerritory(map, id, changes),
      `${id} ${Object.keys(changes).join()}`,
    );
  return (
    <>
      <Button
        ref={takeLostFocus}
        size="small"
        variant="quiet"
        icon={ChevronLeft}
        className={styles.back}
        onClick={() => editor.select(null)}
      >
        {t('territory.all', { count: map.territories.length })}
      </Button>
      <NameFields label={t('territory.name')} named={territory} maxLength={128} onChange={change} />
      <Row label={t('territory.region')}>
        {(attributes) => (
          <Select
            value={territory.region_id}
            onChange={(event) => change({ region_id: event.target.value })}
            {...attributes}
          >
            {map.regions.map((region, at) => (
              <option key={region.region_id} value={region.region_id}>
                {at + 1} · {nameIn(i18n.language, region)}
              </option>
            ))}
          </Select>
        )}
      </Row>
      <LinkFields editor={editor} territory={territory} />
      <div className={styles.actions}>
        <Button size="small" icon={SquarePlus} onClick={() => editor.use('draw', true)}>
          {t('territory.extend')}
        </Button>
        <Button
          size="small"
          icon={Trash2}
          onClick={() => editor.change((map) => removeTerritory(map, territory))}
        >
          {t('territory.remove')}
        </Button>
      </div>
    </>
  );
}

/** The list's button that led here is gone, and the keyboard would have to start over. */
function takeLostFocus(button: HTMLButtonElement | null): void {
  if (document.activeElement === document.body) button?.focus({ preventScroll: true });
}

function LinkFields({ editor, territory }: EditorProps & { territory: Territory }) {
  const { t } = useTranslation('maps');
  const { map } = useStore(editor);
  const nameOf = useName();
  const id = territory.territory_id;
  const links = map.connections.flatMap(({ from, to, type }) => {
    const other =
      from === id || to === id ? findTerritory(map, from === id ? to : from) : undefined;
    return other ? [{ other, type }] : [];
  });
  const others = map.territories
    .filter((it) => it !== territory && !links.some(({ other }) => other === it))
    .sort((a, b) => nameOf(a).localeCompare(nameOf(b)));
  const options = (touching: boolean) => {
    const listed = others.filter((other) => touch(territory, other) === touching);
    return (
      listed.length > 0 && (
        <optgroup label={t(touching ? 'links.bordering' : 'links.overseas')}>
          {listed.map((other) => (
            <option key={other.territory_id} value={other.territory_id}>
              {nameOf(other)}
            </option>
          ))}
        </optgroup>
      )
    );
  };
  const set = (other: Territory, type: LinkKind | null) =>
    editor.change((map) => setLink(map, id, other.territory_id, type));
  const hasMoon = map.territories.some(({ globe_id }) => globe_id === 'moon');

  return (
    <fieldset className={styles.links}>
      <legend>{t('links.label')}</legend>
      {links.map(({ other, type }) => (
        <div key={other.territory_id}>
          <bdi>{nameOf(other)}</bdi>
          <Select
            aria-label={t('links.kindTo', { name: nameOf(other) })}
            value={type}
            onChange={(event) => set(other, event.target.value as LinkKind)}
          >
            {['land', 'sea', ...(hasMoon || type === 'orbit' ? ['orbit'] : [])].map((kind) => (
              <option key={kind} value={kind}>
                {t(`links.${kind}`)}
              </option>
            ))}
          </Select>
          <IconButton
            size="small"
            icon={X}
            label={t('links.remove', { name: nameOf(other) })}
            onClick={() => set(other, null)}
          />
        </div>
      ))}
      <Select
        aria-label={t('links.add')}
        value=""
        disabled={others.length === 0}
        onChange={(event) => {
          const other = findTerritory(map, event.target.value);
          if (other) editor.change((map) => addLinks(map, [linkBetween(territory, other)]));
        }}
      >
        <option value="">{t('links.add')}</option>
        {options(true)}
        {options(false)}
      </Select>
    </fieldset>
  );
}
