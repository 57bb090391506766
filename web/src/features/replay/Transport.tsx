import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '../../ui';
import styles from './Replay.module.css';
import stage from './Stage.module.css';
import { type Playback, SPEEDS } from './usePlayback';

export function Transport({ playback }: { playback: Playback }) {
  const { t } = useTranslation('replay');
  const { step, last, playing, speed, jump, move } = playback;
  // A button that became disabled under the focus would take the keys with it.
  const [atStart, atEnd] = [{ 'aria-disabled': step === 0 }, { 'aria-disabled': step === last }];
  return (
    <div role="group" aria-label={t('controls')} className={styles.transport}>
      <IconButton
        icon={ChevronFirst}
        label={t('first')}
        className={styles.wide}
        {...atStart}
        onClick={() => jump(0)}
      />
      <IconButton icon={ChevronLeft} label={t('previous')} {...atStart} onClick={() => move(-1)} />
      <IconButton
        icon={playing ? Pause : Play}
        label={t(playing ? 'pause' : 'play')}
        variant="brass"
        onClick={playback.toggle}
      />
      <IconButton icon={ChevronRight} label={t('next')} {...atEnd} onClick={() => move(1)} />
      <IconButton
        icon={ChevronLast}
        label={t('last')}
        className={styles.wide}
        {...atEnd}
        onClick={() => jump(last)}
      />
      <input
        type="range"
        aria-label={t('position')}
        aria-valuetext={t('stepOf', { step, last })}
        min={0}
        max={last}
        value={step}
        onChange={(event) => jump(event.target.valueAsNumber)}
      />
      <span aria-hidden className={styles.wide}>
        {step} / {last}
      </span>
      <select
        aria-label={t('speed')}
        className={stage.choice}
        value={speed}
        onChange={(event) => playback.setSpeed(Number(event.target.value))}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {speed}×
          </option>
        ))}
      </select>
    </div>
  );
}
