import { useId } from 'react';
import { useTranslation } from 'react-i18next';
import { useAtlas } from '../../../games/eras/assets';
import { Row, Section, Select, Switch, toast, usePreferences } from '../../../ui';
import { coastsOf } from '../coasts';
import { type EditorProps, useStore } from './Editor';
import { NameFields } from './NameFields';
import styles from './Panel.module.css';
import type { MapFile } from './rings';

const KEYS = [
  'tools',
  'undo',
  'cursor',
  'act',
  'territories',
  'vertices',
  'insert',
  'remove',
  'rename',
  'zoom',
  'pan',
  'loose',
];

export function MapFields({ editor }: EditorProps) {
  const { t } = useTranslation(['maps', 'app']);
  const { language } = usePreferences();
  const { map } = useStore(editor);
  const { eras } = useAtlas();
  const id = useId();
  const change = (changes: Partial<MapFile>) =>
    editor.change((map) => ({ ...map, ...changes }), `map ${Object.keys(changes).join()}`);
  const showCoasts = (on: boolean) => {
    if (!on) return change({ backdrop: undefined, lakes: undefined });
    coastsOf(map).then(change, () => toast(t('app:errors.unreachable')));
  };
  const description = (key: 'description' | 'description_zh', label: string) => (
    <div className={styles.text}>
      <label htmlFor={id + key}>{label}</label>
      <textarea
        id={id + key}
        rows={3}
        maxLength={512}
        dir="auto"
        value={map[key]}
        onChange={(event) => change({ [key]: event.target.value })}
      />
    </div>
  );

  return (
    <>
      <NameFields label={t('map.name')} named={map} maxLength={64} onChange={change} />
      {description('description', t('map.description'))}
      {map.description_zh !== undefined &&
        description('description_zh', t('inChinese', { label: t('map.description') }))}
      <Row label={t('map.era')} help={t('map.eraHelp')}>
        {(attributes) => (
          <Select
            value={eras.some((era) => era.id === map.era_theme) ? map.era_theme : 'none'}
            onChange={(event) => change({ era_theme: event.target.value })}
            {...attributes}
          >
            {eras.map((era) => (
              <option key={era.id} value={era.id}>
                {era.name[language]}
              </option>
            ))}
          </Select>
        )}
      </Row>
      {map.projection_bounds && (
        <Switch
          label={t('map.coasts')}
          help={t('map.coastsHelp')}
          checked={map.backdrop !== undefined}
          onChange={showCoasts}
        />
      )}
      <Section title={t('keys.title')}>
        <dl className={styles.keys}>
          {KEYS.map((key) => (
            <div key={key}>
              <dt>{t(`keys.${key}.key`)}</dt>
              <dd>{t(`keys.${key}.does`)}</dd>
            </div>
          ))}
        </dl>
      </Section>
    </>
  );
}
