import clsx from 'clsx';
import { Sailboat, X } from 'lucide-react';
import { Button, IconButton } from '../../../ui';
import { choicesOf, NOTHING } from '../board/orders';
import { useTable } from '../board/table';
import { MoveButton } from './MoveButton';
import styles from './PhaseBar.module.css';

const STEPS = ['draft', 'attack', 'fortify'] as const;

/** Where the turn stands, and the way on. */
export function PhaseBar({ className }: { className?: string }) {
  const { view, choices, words, selection, offer, select, send, myTurn, underway } = useTable();
  const { t } = words;
  const step = view.phase === 'occupy' ? 'attack' : view.phase;
  const pool = step === 'draft' && offer.size > 0 ? (view.turn?.pool ?? 0) : 0;
  const { tool } = selection;
  const shown = underway.endsPhase ? STEPS[STEPS.findIndex((name) => name === step) + 1] : step;
  return (
    <div className={clsx(styles.bar, className)}>
      <ol className={styles.steps} aria-label={t('phases.title')} data-mine={myTurn || undefined}>
        {STEPS.map((name) => (
          <li key={name} aria-current={name === shown ? 'step' : undefined}>
            {t(`phases.${name}`)}
          </li>
        ))}
      </ol>
      {!tool && choicesOf(choices, 'sail').length > 0 && (
        <IconButton
          size="small"
          variant="secondary"
          icon={Sailboat}
          label={t('sail.start')}
          onClick={() => select({ ...NOTHING, tool: { type: 'sail' } })}
        />
      )}
      {tool && (
        <Button size="small" icon={X} onClick={() => select(NOTHING)}>
          {t('cancel')}
        </Button>
      )}
      {!tool && choicesOf(choices, 'end').length > 0 && (
        <MoveButton
          size="small"
          variant={offer.size === 0 ? 'primary' : 'secondary'}
          warning={pool > 0 ? t('end.spread', { count: pool }) : undefined}
          onPress={() => send('end')}
        >
          {t(`end.${step}`)}
        </MoveButton>
      )}
    </div>
  );
}
