/** A test play leads back to the editor. */
import { PencilRuler } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useMe } from '../../api/session';
import { LinkButton } from '../../ui';
import type { OccasionParts, OccasionProps } from '../table/occasions';

function useEditorAddress({ scene: { room } }: OccasionProps): string | null {
  return useMe()?.user.id === room.host.id ? `/maps/${room.occasion?.reference}/edit` : null;
}

function Label(props: OccasionProps) {
  const { t } = useTranslation('maps');
  const to = useEditorAddress(props);
  return (
    to && (
      <LinkButton
        to={to}
        size="small"
        variant="glass"
        icon={PencilRuler}
        aria-label={t('backToEditor')}
        title={t('backToEditor')}
      />
    )
  );
}

function Actions(props: OccasionProps) {
  const { t } = useTranslation('maps');
  const to = useEditorAddress(props);
  return (
    to && (
      <LinkButton to={to} variant="primary" icon={PencilRuler}>
        {t('backToEditor')}
      </LinkButton>
    )
  );
}

export default { Label, Actions } satisfies OccasionParts;
