import { CircleCheck, CircleHelp, TriangleAlert } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { boxOf } from '../../../games/eras/atlas/geometry';
import { nameIn } from '../../../games/eras/atlas/names';
import { Button, Empty, Icon } from '../../../ui';
import type { EditorProps } from './Editor';
import { MapFields } from './MapFields';
import styles from './Panel.module.css';
import type { Findings, Problem } from './problems';
import { Regions } from './Regions';
import { Territories } from './Territories';

const TABS = ['territories', 'regions', 'map', 'problems'] as const;
export type Tab = (typeof TABS)[number];

/** Where a problem that is nowhere on the canvas is mended. */
const MENDED_IN: Partial<Record<Problem['kind'], Tab>> = {
  name: 'map',
  unnamedRegion: 'regions',
  emptyRegion: 'regions',
};
const NAMES_SHOWN = 6;

interface PanelProps extends EditorProps {
  findings: Findings;
  /** None, where a small screen has the panel folded away. */
  tab: Tab | null;
  onTab(tab: Tab): void;
}

export function Panel(props: PanelProps) {
  const { editor, findings, tab, onTab } = props;
  const { t } = useTranslation('maps');
  const count = findings.problems.length;
  return (
    <aside className={styles.panel} aria-label={t('panel.label')}>
      <div className={styles.tabs}>
        {TABS.map((each) => (
          <button key={each} type="button" aria-pressed={each === tab} onClick={() => onTab(each)}>
            {t(`panel.${each}`)}
            {each === 'problems' && count > 0 && (
              <b data-blocks={!findings.playable || undefined}>{count}</b>
            )}
          </button>
        ))}
      </div>
      {tab && (
        <div className={styles.body}>
          {tab === 'territories' && <Territories editor={editor} />}
          {tab === 'regions' && <Regions editor={editor} />}
          {tab === 'map' && <MapFields editor={editor} />}
          {tab === 'problems' && <Problems {...props} />}
        </div>
      )}
    </aside>
  );
}

function Problems({ editor, findings: { problems }, onTab }: PanelProps) {
  const { t, i18n } = useTranslation('maps');
  if (problems.length === 0) return <Empty icon={CircleCheck} text={t('problems.none')} />;
  return (
    <ul className={styles.problems}>
      {problems.map(({ kind, blocks, count, name, territories, fix }, at) => {
        const tab = MENDED_IN[kind];
        return (
          <li key={at} data-blocks={blocks || undefined}>
            <Icon of={blocks ? TriangleAlert : CircleHelp} />
            <p>
              <span className="visually-hidden">
                {t(blocks ? 'problems.fault' : 'problems.advice')}
              </span>
              {t(`problems.${kind}`, { count, name })}
            </p>
            <div>
              {territories.slice(0, NAMES_SHOWN).map((territory) => (
                <button
                  key={territory.territory_id}
                  type="button"
                  className={styles.chip}
                  onClick={() => {
                    editor.select(territory.territory_id);
                    editor.camera.show(boxOf(territory.polygon));
                    if (kind === 'unnamed') onTab('territories');
                  }}
                >
                  {nameIn(i18n.language, territory).trim() || t('territory.unnamed')}
                </button>
              ))}
              {territories.length > NAMES_SHOWN && (
                <small>+{territories.length - NAMES_SHOWN}</small>
              )}
            </div>
            <div>
              {fix && (
                <Button size="small" onClick={() => editor.change(fix)}>
                  {t(`fixes.${kind}`)}
                </Button>
              )}
              {(tab || kind === 'few') && (
                <Button size="small" onClick={() => (tab ? onTab(tab) : editor.use('draw'))}>
                  {t(tab ? `fixes.in.${tab}` : 'fixes.few')}
                </Button>
              )}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
