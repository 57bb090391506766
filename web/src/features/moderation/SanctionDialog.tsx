import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Measure, type Person, useMembership } from '../../api/community';
import { Segmented } from '../../ui';
import { sanction } from './actions';
import { ReasonDialog } from './ReasonDialog';

const MUTES = { minutes: 10, hour: 60, day: 24 * 60, week: 7 * 24 * 60, month: 30 * 24 * 60 };
const ROLES = ['member', 'moderator', 'operator'] as const;

interface SanctionProps {
  person: Person;
  /** The measure that is chosen at first. */
  first?: 'mute' | 'appoint';
  onClose(): void;
}

/** Mutes or bans someone; an operator can also give them a role. */
export function SanctionDialog({ person, first = 'mute', onClose }: SanctionProps) {
  const { t } = useTranslation('moderation');
  const operator = useMembership().data?.role === 'operator';
  const [type, setType] = useState<'mute' | 'ban' | 'appoint'>(first);
  const [minutes, setMinutes] = useState(MUTES.hour);
  const [role, setRole] = useState<(typeof ROLES)[number]>('moderator');
  const types: (typeof type)[] = operator ? ['mute', 'ban', 'appoint'] : ['mute', 'ban'];
  const measures: Record<typeof type, Measure> = {
    mute: { type: 'mute', minutes },
    ban: { type: 'ban' },
    appoint: { type: 'appoint', role },
  };

  return (
    <ReasonDialog
      title={t('sanction.title', { name: person.name })}
      help={t('sanction.noteHelp')}
      action={t(`${type}.action`)}
      done={t(`${type}.done`, { name: person.name })}
      onSubmit={(reason) => sanction(person, measures[type], reason)}
      onClose={onClose}
    >
      <Segmented
        label={t('sanction.measure')}
        help={t(`${type}.help`)}
        options={types.map((value) => ({ value, label: t(`${value}.action`) }))}
        value={type}
        onChange={(value) => setType(value)}
      />
      {type === 'mute' && (
        <Segmented
          label={t('mute.length')}
          options={Object.entries(MUTES).map(([key, value]) => ({
            value,
            label: t(`mute.${key}`),
          }))}
          value={minutes}
          onChange={(value) => setMinutes(value)}
        />
      )}
      {type === 'appoint' && (
        <Segmented
          label={t('appoint.role')}
          options={ROLES.map((value) => ({ value, label: t(`roles.${value}`) }))}
          value={role}
          onChange={(value) => setRole(value)}
        />
      )}
    </ReasonDialog>
  );
}
