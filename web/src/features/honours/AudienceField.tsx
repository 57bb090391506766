import { useMutation } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { errorText } from '../../api/errors';
import { Loaded } from '../../app/Loaded';
import { Segmented, toast } from '../../ui';
import { type Audience, changeHonours, useMyHonours } from './api';

const AUDIENCES: Audience[] = ['everyone', 'friends', 'nobody'];

/** Who may see my profile. */
export function AudienceField() {
  const { t } = useTranslation('honours');
  const change = useMutation({
    mutationFn: (audience: Audience) => changeHonours({ audience }),
    onError: (error) => toast(errorText(error)),
  });
  return (
    <Loaded query={useMyHonours()}>
      {({ audience }) => (
        <Segmented
          label={t('audience.label')}
          help={t('audience.help')}
          options={AUDIENCES.map((value) => ({ value, label: t(`audience.${value}`) }))}
          value={change.isPending ? change.variables : audience}
          onChange={change.mutate}
        />
      )}
    </Loaded>
  );
}
