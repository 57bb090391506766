import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { answerOf, api } from '../../api/client';
import type { Person } from '../../api/community';
import { Loaded } from '../../app/Loaded';
import { Input } from '../../ui';
import { useSearchText } from '../../ui/useSearchText';
import styles from './Friends.module.css';
import { PersonRow, Rows } from './PersonRow';

const NAME_LIMIT = 64;

/** Finds accounts by the start of their names. `children` draws what can be done with each. */
export function Search({ children }: { children(person: Person): ReactNode }) {
  const { t } = useTranslation('friends');
  const [typed, setTyped] = useState('');
  const name = useSearchText(typed);
  const found = useQuery({
    queryKey: ['people', name],
    queryFn: () => answerOf(api.GET('/api/people', { params: { query: { name } } })),
    enabled: name !== '',
    placeholderData: keepPreviousData,
  });

  return (
    <div className={styles.search}>
      <Input
        type="search"
        aria-label={t('search')}
        placeholder={t('search')}
        autoComplete="off"
        autoCapitalize="none"
        maxLength={NAME_LIMIT}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      {name && (
        <Loaded query={found}>
          {({ people }) =>
            people.length === 0 ? (
              <p role="status">{t('nobodyFound')}</p>
            ) : (
              <Rows>
                {people.map((person) => (
                  <PersonRow key={person.id} person={person}>
                    {children(person)}
                  </PersonRow>
                ))}
              </Rows>
            )
          }
        </Loaded>
      )}
    </div>
  );
}
