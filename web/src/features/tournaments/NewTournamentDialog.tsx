import { useMutation } from '@tanstack/react-query';
import { type FormEvent, Suspense, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { answerOf, api } from '../../api/client';
import { attempt } from '../../api/community';
import { errorText } from '../../api/errors';
import type { Game } from '../../api/queries';
import type { Level, Options, TimeControl } from '../../api/types';
import {
  Button,
  Dialog,
  Loading,
  Row,
  Segmented,
  Select,
  Stack,
  Switch,
  TextField,
  toast,
  usePreferences,
} from '../../ui';
import { ClockField } from '../clock/ClockField';
import { OptionsForm } from '../setup/OptionsForm';
import { numbersFrom, SeatCountField } from '../setup/PlanFields';
import type { Settings } from './api';

const NAME_LIMIT = 60;
const FORMATS = ['round_robin', 'swiss'] as const;
const LENGTHS = { round_robin: { usual: 1, most: 4 }, swiss: { usual: 5, most: 15 } };
const BREAKS = [0, 30, 120, 300, 900, 3600];

export function NewTournamentDialog({ game, onClose }: { game: Game; onClose(): void }) {
  const { t } = useTranslation(['tournaments', 'ui', 'clock', 'setup']);
  const { language } = usePreferences();
  const navigate = useNavigate();
  const formId = useId();
  const [plan, setPlan] = useState({
    name: '',
    format: 'round_robin' as Settings['format'],
    length: 1,
    seats: game.players.default,
    clock: { turn_seconds: 120 } as TimeControl,
    options: {} as Options,
    bots: (game.levels.length > 0 ? 'normal' : null) as Level | null,
    fixed_teams: false,
    listed: true,
    break_seconds: 30,
  });
  const [start, setStart] = useState('');
  const [playing, setPlaying] = useState(true);
  const change = (changes: Partial<typeof plan>) => setPlan({ ...plan, ...changes });

  const create = useMutation({
    async mutationFn() {
      const starts_at = start ? new Date(start).getTime() : null;
      const body = { ...plan, game: game.id, starts_at };
      const { id } = await answerOf(api.POST('/api/tournaments', { body }));
      const params = { path: { id } };
      if (playing) await attempt(api.PUT('/api/tournaments/{id}/entry', { params, body: {} }));
      await navigate(`/tournaments/${id}`);
    },
    onError: (error) => toast(errorText(error, game.id)),
  });
  const submit = (event: FormEvent) => {
    event.preventDefault();
    create.mutate();
  };
  const isDuel = plan.seats === 2 || plan.fixed_teams;
  const offersByes = isDuel || plan.format === 'swiss';
  const breakName = (seconds: number) => {
    if (seconds === 0) return t('form.noBreak');
    if (seconds < 60) return t('clock:seconds', { amount: seconds });
    return t('clock:minutes', { amount: seconds / 60 });
  };

  return (
    <Dialog
      title={t('form.title', { game: game.entry.name[language] })}
      onClose={onClose}
      actions={
        <Button variant="primary" type="submit" form={formId} disabled={create.isPending}>
          {t('form.create')}
        </Button>
      }
    >
      <form id={formId} onSubmit={submit}>
        <Stack>
          <TextField
            data-autofocus
            required
            label={t('form.name')}
            maxLength={NAME_LIMIT}
            value={plan.name}
            onChange={(event) => change({ name: event.target.value })}
          />
          <Segmented
            label={t('form.format')}
            help={t(`form.about.${plan.format}`)}
            options={FORMATS.map((value) => ({ value, label: t(`formats.${value}`) }))}
            value={plan.format}
            onChange={(format) => change({ format, length: LENGTHS[format].usual })}
          />
          <Pick
            label={t(`form.length.${plan.format}`)}
            options={numbersFrom(1, LENGTHS[plan.format].most)}
            value={plan.length}
            onChange={(length) => change({ length })}
          />
          <SeatCountField game={game} value={plan.seats} onChange={(seats) => change({ seats })} />
          {game.teams.length > 0 && (
            <Switch
              label={t('form.fixedTeams')}
              help={t(plan.fixed_teams ? 'teams.fixed' : 'teams.changing')}
              checked={plan.fixed_teams}
              onChange={(fixed_teams) => change({ fixed_teams })}
            />
          )}
          <Pick
            label={t('form.odd')}
            options={[
              ...(offersByes ? [{ value: null, label: t('form.byes') }] : []),
              ...game.levels.map((value) => ({
                value,
                label: t('ui:bot', { level: t(`ui:levels.${value}`) }),
              })),
            ]}
            value={plan.bots ?? (offersByes ? null : 'normal')}
            onChange={(bots) => change({ bots })}
          />
          <ClockField
            required
            value={plan.clock}
            onChange={(clock) => clock && change({ clock })}
          />
          <Pick
            label={t('form.break')}
            options={BREAKS.map((value) => ({ value, label: breakName(value) }))}
            value={plan.break_seconds}
            onChange={(break_seconds) => change({ break_seconds })}
          />
          <TextField
            type="datetime-local"
            label={t('form.start')}
            help={t('form.startHelp')}
            value={start}
            onChange={(event) => setStart(event.target.value)}
          />
          <Switch
            label={t('form.listed')}
            help={t('form.listedHelp')}
            checked={plan.listed}
            onChange={(listed) => change({ listed })}
          />
          <Switch label={t('form.playing')} checked={playing} onChange={setPlaying} />
          <Suspense fallback={<Loading />}>
            <OptionsForm
              builtIn
              game={game}
              options={plan.options}
              onChange={(options) => change({ options })}
            />
          </Suspense>
        </Stack>
      </form>
    </Dialog>
  );
}

interface PickProps<Value> {
  label: string;
  options: readonly { value: Value; label: string }[];
  value: Value;
  onChange(value: Value): void;
}

function Pick<Value>({ label, options, value, onChange }: PickProps<Value>) {
  const pick = (index: number) => options[index] && onChange(options[index].value);
  return (
    <Row label={label}>
      {(attributes) => (
        <Select
          value={String(value)}
          onChange={(event) => pick(event.target.selectedIndex)}
          {...attributes}
        >
          {options.map((option) => (
            <option key={option.label} value={String(option.value)}>
              {option.label}
            </option>
          ))}
        </Select>
      )}
    </Row>
  );
}
