import { BrainCircuit, Download, Keyboard, Share2, Swords } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ErrorBoundary } from '../../app/ErrorBoundary';
import { Button, Dialog, IconButton, LinkButton } from '../../ui';
import { saveJson } from '../../ui/saveJson';
import type { Cast } from './cast';
import type { Film } from './film';
import { MoveList } from './MoveList';
import styles from './Replay.module.css';
import type { Lesson } from './review/Lesson';
import { ReviewTab } from './review/ReviewTab';
import { ShareDialog } from './ShareDialog';
import type { Source } from './source';

export type Tab = 'moves' | 'scores' | 'review';

const KEYS = {
  step: '← →',
  leap: 'Shift ← →',
  ends: 'Home End',
  play: 'Space',
  speed: '− +',
  view: 'V',
};

interface ReplayPanelProps {
  cast: Cast;
  source: Source;
  film: Film;
  step: number;
  tab: Tab;
  onTab(tab: Tab): void;
  onJump(step: number): void;
  onLesson(lesson: Lesson): void;
  onPlayOn(): void;
}

function download({ record, game, stored }: Source) {
  saveJson(`${game}-${stored?.table.id ?? 'record'}.json`, `${JSON.stringify(record)}\n`);
}

export function ReplayPanel(props: ReplayPanelProps) {
  const { cast, source, film, step, tab, onTab, onJump, onLesson, onPlayOn } = props;
  const { t } = useTranslation('replay');
  const [dialog, setDialog] = useState<'share' | 'keys' | null>(null);
  const { module, players, teamNames } = cast;
  const { stored } = source;
  const tabs = (['moves', module.Sheet && 'scores', stored && 'review'] as const).flatMap(
    (it) => it ?? [],
  );
  const ended = source.outcome !== null && step === source.steps.length - 1;

  return (
    <div className={styles.panel}>
      <div className={styles.tabs}>
        {tabs.map((it) => (
          <button key={it} type="button" aria-pressed={it === tab} onClick={() => onTab(it)}>
            {t(`tabs.${it}`)}
          </button>
        ))}
      </div>
      <section aria-label={t(`tabs.${tab}`)} tabIndex={tab === 'scores' ? 0 : undefined}>
        <ErrorBoundary resetKey={step}>
          {tab === 'moves' && <MoveList {...{ cast, film, step, onJump }} />}
          {tab === 'scores' && module.Sheet && (
            <div className={styles.sheet}>
              <module.Sheet
                view={film.stills[step]?.view}
                seat={film.near}
                {...{ players, teamNames }}
              />
            </div>
          )}
          {tab === 'review' && (
            <ReviewTab seat={film.seat} {...{ cast, source, step, onJump, onLesson }} />
          )}
        </ErrorBoundary>
      </section>
      <footer>
        {cast.game.levels.length > 0 && (
          <Button size="small" variant="primary" icon={Swords} disabled={ended} onClick={onPlayOn}>
            {t('playOn.title')}
          </Button>
        )}
        {stored?.has_insight && (
          <LinkButton size="small" icon={BrainCircuit} to={`/t/${stored.table.id}/insight`}>
            {t('insight')}
          </LinkButton>
        )}
        {stored && (
          <Button size="small" icon={Share2} onClick={() => setDialog('share')}>
            {t('share.action')}
          </Button>
        )}
        <Button size="small" icon={Download} onClick={() => download(source)}>
          {t('download')}
        </Button>
        <IconButton
          size="small"
          icon={Keyboard}
          label={t('keys.title')}
          className={styles.keysButton}
          onClick={() => setDialog('keys')}
        />
      </footer>
      {dialog === 'share' && stored && (
        <ShareDialog replay={stored} step={step} onClose={() => setDialog(null)} />
      )}
      <Dialog open={dialog === 'keys'} title={t('keys.title')} onClose={() => setDialog(null)}>
        <dl className={styles.keys}>
          {Object.entries(KEYS).map(([what, keys]) => (
            <div key={what}>
              <dt>{t(`keys.${what}`)}</dt>
              <dd>
                {keys.split(' ').map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dd>
            </div>
          ))}
        </dl>
      </Dialog>
    </div>
  );
}
