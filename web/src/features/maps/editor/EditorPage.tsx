import { useMutation, useQuery } from '@tanstack/react-query';
import i18next from 'i18next';
import { ArrowLeft, Check, CloudOff, Earth, Loader, Play, Share2 } from 'lucide-react';
import { Suspense, useDeferredValue, useEffect, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { useNavigate, useParams } from 'react-router';
import { errorText } from '../../../api/errors';
import { Loaded } from '../../../app/Loaded';
import { Site } from '../../../app/Site';
import { nameIn } from '../../../games/eras/atlas/names';
import {
  Button,
  Dialog,
  Icon,
  isComposing,
  LinkButton,
  Loading,
  Page,
  toast,
  useMediaQuery,
  useTitle,
} from '../../../ui';
import { complain, type Draft, draftQuery, saveDraft, testPlay } from '../api';
import { Preview } from '../Preview';
import { ShareDialog } from '../Publishing';
import { Autosave } from './Autosave';
import { Canvas } from './Canvas';
import { Editor, useStore } from './Editor';
import styles from './EditorPage.module.css';
import { shortcut } from './keys';
import { Panel, type Tab } from './Panel';
import { examine } from './problems';
import { ToolBar, ToolHints, ZoomButtons } from './Tools';

export default function EditorPage() {
  const { t } = useTranslation(['maps', 'eras']);
  const { id = '' } = useParams();
  const draft = useQuery(draftQuery(id));
  if (draft.data)
    return (
      <Workshop
        key={draft.dataUpdatedAt}
        draft={draft.data}
        onReload={() => void draft.refetch()}
      />
    );
  if (!draft.isError) return <Loading />;
  return (
    <Site>
      <Page title={t('editor.title')}>
        <Loaded query={draft}>{() => null}</Loaded>
      </Page>
    </Site>
  );
}

/** The editor, and what saves its work for as long as the page is open. */
function useWork({ map: { id, revision }, file }: Draft) {
  const [work] = useState(() => {
    const autosave = new Autosave(id, { file, revision }, (draft) => saveDraft(id, draft));
    return { autosave, editor: new Editor(autosave.file, i18next.getFixedT(null, 'maps'), toast) };
  });
  useEffect(() => {
    const { editor, autosave } = work;
    const save = () => autosave.want(editor.get().map);
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const flush = () => void autosave.flush();
    document.addEventListener('visibilitychange', flush, options);
    addEventListener('pagehide', flush, options);
    addEventListener('online', flush, options);
    addEventListener(
      'keydown',
      (event) => {
        if (isComposing(event) || document.querySelector('dialog[open]')) return;
        const typing = (event.target as Element).matches(
          'input:not([type=checkbox]), textarea, select',
        );
        if (shortcut(editor, event, typing)) event.preventDefault();
      },
      options,
    );
    const unsubscribe = editor.subscribe(save);
    save();
    return () => {
      listening.abort();
      unsubscribe();
      void autosave.close();
    };
  }, [work]);
  return work;
}

function Workshop({ draft, onReload }: { draft: Draft; onReload(): void }) {
  const { t, i18n } = useTranslation('maps');
  const navigate = useNavigate();
  const { editor, autosave } = useWork(draft);
  const { map } = useStore(editor);
  const settled = useDeferredValue(map);
  const findings = useMemo(() => examine(settled), [settled]);
  const small = useMediaQuery('(width < 820px)');
  const [tab, setTab] = useState<Tab | null>(null);
  const [dialog, setDialog] = useState<'preview' | 'share' | null>(null);
  const page = useRef<HTMLDivElement>(null);
  const name = nameIn(i18n.language, map).trim() || t('untitled');
  useTitle(name);

  const saved = async () => {
    const done = await autosave.flush();
    if (!done) toast(t('saving.first'));
    return done;
  };
  const play = useMutation({
    mutationFn: async () => (await saved()) && navigate(`/t/${await testPlay(draft.map.id)}`),
    onError: complain,
  });
  const tryOut = () => {
    if (examine(map).playable) return play.mutate();
    setTab('problems');
    toast(t('problems.first'));
  };
  const rename = () => {
    flushSync(() => setTab('territories'));
    page.current?.querySelector<HTMLInputElement>('aside input')?.select();
  };

  return (
    <div ref={page} className={styles.page}>
      <header className={styles.bar}>
        <LinkButton
          to="/maps?mine"
          variant="quiet"
          icon={ArrowLeft}
          aria-label={t('mine')}
          title={t('mine')}
          className={styles.back}
        />
        <div>
          <h1 dir="auto">{name}</h1>
          <SaveState autosave={autosave} onReload={onReload} />
        </div>
        <Button variant="glass" icon={Earth} onClick={() => setDialog('preview')}>
          <span>{t('editor.preview')}</span>
        </Button>
        <Button
          variant="glass"
          icon={Share2}
          onClick={() => void saved().then((done) => done && setDialog('share'))}
        >
          <span>{t('editor.share')}</span>
        </Button>
        <Button variant="brass" icon={Play} disabled={play.isPending} onClick={tryOut}>
          <span>{t('testPlay')}</span>
        </Button>
      </header>
      <main className={styles.bench}>
        <ToolBar editor={editor} />
        <div className={styles.stage}>
          <Canvas editor={editor} findings={findings} onRename={rename} />
          <ZoomButtons editor={editor} />
        </div>
        <ToolHints editor={editor} findings={findings} />
        <Suspense fallback={<Loading />}>
          <Panel
            editor={editor}
            findings={findings}
            tab={small ? tab : (tab ?? 'territories')}
            onTab={(next) => setTab(small && next === tab ? null : next)}
          />
        </Suspense>
      </main>
      {dialog === 'preview' && (
        <Dialog size="wide" title={t('editor.preview')} onClose={() => setDialog(null)}>
          <Preview map={map} globe />
        </Dialog>
      )}
      {dialog === 'share' && <ShareDialog id={draft.map.id} onClose={() => setDialog(null)} />}
    </div>
  );
}

const SIGNS = { saved: Check, saving: Loader, failed: CloudOff, conflict: CloudOff };

function SaveState({ autosave, onReload }: { autosave: Autosave; onReload(): void }) {
  const { t } = useTranslation('maps');
  const saving = useStore(autosave);
  const failure = saving.status === 'failed' ? errorText(saving.error, 'maps') : null;
  useEffect(() => void (failure && toast(failure)), [failure]);
  const takeTheirs = () => {
    autosave.discard();
    onReload();
  };
  return (
    <>
      <p className={styles.saving} data-saving={saving.status}>
        <Icon of={SIGNS[saving.status]} size={13} />
        {t(`saving.${saving.status}`)}
      </p>
      {saving.status === 'conflict' && (
        <Dialog
          title={t('conflict.title')}
          onClose={() => toast(t('conflict.choose'))}
          actions={
            <>
              <Button onClick={takeTheirs}>{t('conflict.theirs')}</Button>
              <Button variant="primary" onClick={() => autosave.overwrite(saving.revision)}>
                {t('conflict.mine')}
              </Button>
            </>
          }
        >
          <p>{t('conflict.text')}</p>
        </Dialog>
      )}
    </>
  );
}
