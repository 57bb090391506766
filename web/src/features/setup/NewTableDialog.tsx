import { Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Game } from '../../api/queries';
import { Button, Dialog, Loading, Segmented, Stack, Switch } from '../../ui';
import { ClockField } from '../clock/ClockField';
import { OptionsForm } from './OptionsForm';
import type { Plan } from './plan';
import { LevelField, numbersFrom, SeatCountField } from './PlanFields';
import { useOpenTable } from './useOpenTable';

interface NewTableProps {
  game: Game;
  initial: Plan;
  onOpened?(table: string): void;
  onClose(): void;
}

export function NewTableDialog({ game, initial, onOpened, onClose }: NewTableProps) {
  const { t } = useTranslation('setup');
  const [plan, setPlan] = useState(initial);
  const open = useOpenTable(game, onOpened);
  const change = (changes: Partial<Plan>) => setPlan({ ...plan, ...changes });
  const { company, seats, people } = plan;
  const seatsBots = game.levels.length > 0;
  const hasBots = company === 'bots' || (company === 'device' && people < seats);

  return (
    <Dialog
      title={t(`${company}.title`)}
      onClose={onClose}
      actions={
        <Button variant="primary" disabled={open.isPending} onClick={() => open.mutate(plan)}>
          {t(company === 'friends' ? 'create' : 'start')}
        </Button>
      }
    >
      <Stack>
        <SeatCountField
          game={game}
          value={seats}
          onChange={(seats) =>
            change({ seats, people: seatsBots ? Math.min(people, seats) : seats })
          }
        />
        {company === 'device' && seatsBots && seats > 2 && (
          <Segmented
            label={t('people')}
            help={t('peopleHelp')}
            options={numbersFrom(2, seats)}
            value={people}
            onChange={(people) => change({ people })}
          />
        )}
        {hasBots && (
          <LevelField game={game} value={plan.level} onChange={(level) => change({ level })} />
        )}
        {company === 'friends' && (
          <Switch
            label={t('listed')}
            help={t('listedHelp')}
            checked={plan.listed}
            onChange={(listed) => change({ listed })}
          />
        )}
        <ClockField value={plan.clock} onChange={(clock) => change({ clock })} />
        <Suspense fallback={<Loading />}>
          <OptionsForm
            game={game}
            options={plan.options}
            onChange={(options) => change({ options })}
          />
        </Suspense>
      </Stack>
    </Dialog>
  );
}
