/** The controls that lie over the canvas. */
import {
  Check,
  Link2,
  Maximize,
  Minus,
  MousePointer2,
  PaintBucket,
  PenTool,
  Plus,
  Redo2,
  Sparkles,
  Trash2,
  Undo2,
  X,
} from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { nameIn } from '../../../games/eras/atlas/names';
import { Button, IconButton, Select } from '../../../ui';
import { type EditorProps, TOOLS, useStore } from './Editor';
import { addLinks } from './edits';
import { TOOL_KEYS, ZOOM_STEP } from './keys';
import type { Findings } from './problems';
import { territoryAt } from './rings';
import styles from './Tools.module.css';

const ICONS = { select: MousePointer2, draw: PenTool, link: Link2, region: PaintBucket };

export function ToolBar({ editor }: EditorProps) {
  const { t } = useTranslation('maps');
  const { tool, past, future, sketch } = useStore(editor);
  return (
    <div role="group" aria-label={t('tools.label')} className={styles.bar}>
      {TOOLS.map((each) => (
        <Button
          key={each}
          variant={each === tool ? 'primary' : 'quiet'}
          icon={ICONS[each]}
          className={styles.tool}
          aria-pressed={each === tool}
          aria-keyshortcuts={TOOL_KEYS[each]}
          title={`${t(`tools.${each}`)} (${TOOL_KEYS[each].toUpperCase()})`}
          onClick={() => editor.use(each)}
        >
          {t(`tools.${each}`)}
        </Button>
      ))}
      <hr />
      <IconButton
        icon={Undo2}
        label={t('tools.undo')}
        disabled={past.length + sketch.length === 0}
        onClick={() => editor.undo()}
      />
      <IconButton
        icon={Redo2}
        label={t('tools.redo')}
        disabled={future.length === 0}
        onClick={() => editor.redo()}
      />
    </div>
  );
}

export function ZoomButtons({ editor: { camera } }: EditorProps) {
  const { t } = useTranslation('eras');
  return (
    <div className={styles.zoom}>
      <IconButton
        size="small"
        icon={Plus}
        label={t('atlas.zoomIn')}
        onClick={() => camera.zoom(ZOOM_STEP)}
      />
      <IconButton
        size="small"
        icon={Minus}
        label={t('atlas.zoomOut')}
        onClick={() => camera.zoom(1 / ZOOM_STEP)}
      />
      <IconButton
        size="small"
        icon={Maximize}
        label={t('atlas.showAll')}
        onClick={() => camera.showAll()}
      />
    </div>
  );
}

/** Says what the tool does next, and holds its settings. */
export function ToolHints({ editor, findings }: EditorProps & { findings: Findings }) {
  const { t, i18n } = useTranslation('maps');
  const { map, tool, sketch, vertex, extending, region, ...fitting } = useStore(editor);
  const { territory } = editor;
  const name = territory && nameIn(i18n.language, territory);
  const hint = {
    select: vertex ? 'vertex' : territory ? 'selected' : 'select',
    draw: sketch.length > 0 ? 'drawing' : extending ? 'extend' : 'draw',
    link: territory ? 'linking' : 'link',
    region: 'region',
  }[tool];
  const option = (key: 'takeOver' | 'keepToLand') => (
    <label title={t(`tools.${key}Help`)}>
      <input
        type="checkbox"
        checked={fitting[key]}
        onChange={(event) => editor.update({ [key]: event.target.checked })}
      />
      {t(`tools.${key}`)}
    </label>
  );
  const { suggestions } = findings;

  return (
    <div className={styles.hints}>
      <p role="status">{t(`hints.${hint}`, { name })}</p>
      <UnderCursor editor={editor} />
      <div>
        {tool === 'draw' && option('takeOver')}
        {tool === 'draw' && map.backdrop && option('keepToLand')}
        {sketch.length > 0 && (
          <>
            <IconButton
              size="small"
              icon={X}
              label={t('tools.discard')}
              onClick={() => editor.escape()}
            />
            <Button
              size="small"
              variant="primary"
              icon={Check}
              disabled={sketch.length < 3}
              onClick={() => editor.finish()}
            >
              {t('tools.finish')}
            </Button>
          </>
        )}
        {vertex && (
          <Button size="small" icon={Trash2} onClick={() => editor.remove()}>
            {t('tools.removeVertex')}
          </Button>
        )}
        {tool === 'link' && suggestions.length > 0 && (
          <Button
            size="small"
            variant="primary"
            icon={Sparkles}
            onClick={() => editor.change((map) => addLinks(map, suggestions))}
          >
            {t('tools.suggested', { count: suggestions.length })}
          </Button>
        )}
        {tool === 'region' && (
          <Select
            aria-label={t('tools.brush')}
            value={region}
            onChange={(event) => editor.update({ region: event.target.value })}
          >
            {map.regions.map((it, at) => (
              <option key={it.region_id} value={it.region_id}>
                {at + 1} · {nameIn(i18n.language, it)}
              </option>
            ))}
          </Select>
        )}
      </div>
    </div>
  );
}

/** Tells a screen reader where the keyboard's cursor is. */
function UnderCursor({ editor }: EditorProps) {
  const { t, i18n } = useTranslation('maps');
  const cursor = useStore(editor.cursor);
  const under = cursor?.byKeys && territoryAt(editor.get().map, cursor.at, 0);
  return (
    <span aria-live="polite" className="visually-hidden">
      {cursor?.byKeys &&
        `${under ? nameIn(i18n.language, under) : t('editor.nowhere')}, ${cursor.at.map(Math.round).join(', ')}`}
    </span>
  );
}
