import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { answerOf, api } from '../../api/client';
import { usePolicy } from '../../api/session';
import { Loaded } from '../../app/Loaded';
import { Page, Prose } from '../../ui';

export default function TermsPage() {
  const { t } = useTranslation('account');
  const supplied = usePolicy()?.terms;
  const terms = useQuery({
    queryKey: ['terms'],
    queryFn: () => answerOf(api.GET('/api/terms')),
    enabled: supplied === true,
  });
  return (
    <Page narrow title={t('terms.title')}>
      {supplied === false ? (
        <p>{t('terms.none')}</p>
      ) : (
        <Loaded query={terms}>{({ text }) => <PlainText text={text} />}</Loaded>
      )}
    </Page>
  );
}

/** An empty line ends a paragraph, and a line that begins with `#` is a heading. */
function PlainText({ text }: { text: string }) {
  const parts = text.split(/\n\s*\n|^(#.*)$/m).flatMap((part) => part?.trim() || []);
  return (
    <Prose>
      {parts.map((part, index) =>
        part.startsWith('#') ? (
          <h2 key={index}>{part.replace(/^#+\s*/, '')}</h2>
        ) : (
          <p key={index} style={{ whiteSpace: 'pre-line' }}>
            {part}
          </p>
        ),
      )}
    </Prose>
  );
}
