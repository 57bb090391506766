import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { errorText } from '../../api/errors';
import { ensureSession } from '../../api/session';
import { Button, Dialog, Row, Stack, toast } from '../../ui';
import { usualPlan } from '../setup/plan';
import { LevelField } from '../setup/PlanFields';
import type { Cast } from './cast';
import { SeatSelect } from './SeatSelect';
import type { Source } from './source';

interface PlayOnDialogProps {
  cast: Cast;
  source: Source;
  step: number;
  /** The seat that is being looked from, if any. */
  seat: number | null;
  onClose(): void;
}

export function PlayOnDialog({ cast, source, step, seat: looking, onClose }: PlayOnDialogProps) {
  const { t } = useTranslation('replay');
  const [seat, setSeat] = useState(looking ?? source.steps[step + 1]?.seat ?? 0);
  const [level, setLevel] = useState(() => usualPlan(cast.game).level);
  const navigate = useNavigate();
  const start = useMutation({
    mutationFn: () => ensureSession().then(() => source.playOn({ step, seat, level })),
    onSuccess: ({ id }) => navigate(`/t/${id}`),
    onError: (error) => toast(errorText(error)),
  });
  const action = (
    <Button variant="primary" disabled={start.isPending} onClick={() => start.mutate()}>
      {t('playOn.start')}
    </Button>
  );
  return (
    <Dialog title={t('playOn.title')} onClose={onClose} actions={action}>
      <Stack>
        <p>{t('playOn.lead')}</p>
        <Row label={t('playOn.seat')}>
          {(attributes) => (
            <SeatSelect {...attributes} cast={cast} value={seat} onChange={setSeat} />
          )}
        </Row>
        <LevelField game={cast.game} value={level} onChange={setLevel} />
      </Stack>
    </Dialog>
  );
}
