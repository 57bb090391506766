import { Armchair, History } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useMyTables } from '../../api/queries';
import type { Summary } from '../../api/types';
import { Loaded } from '../../app/Loaded';
import { Block, Empty, LinkButton, Page } from '../../ui';
import { TableList } from './TableList';

const GROUPS = ['yourTurn', 'theirTurn', 'notStarted'] as const;

function groupOf(table: Summary): (typeof GROUPS)[number] {
  if (table.status === 'waiting') return 'notStarted';
  return table.my_turn ? 'yourTurn' : 'theirTurn';
}

export default function YourGamesPage() {
  const { t } = useTranslation('lobby');
  return (
    <Page
      title={t('yours')}
      lead={t('yoursLead')}
      aside={
        <LinkButton to="/history" variant="glass" icon={History}>
          {t('finished')}
        </LinkButton>
      }
    >
      <Loaded query={useMyTables()}>
        {(all) =>
          all.length === 0 ? (
            <Empty icon={Armchair} text={t('noneOfYours')}>
              <LinkButton to="/" variant="primary">
                {t('chooseGame')}
              </LinkButton>
            </Empty>
          ) : (
            GROUPS.map((group) => {
              const tables = all.filter((table) => groupOf(table) === group);
              return (
                tables.length > 0 && (
                  <Block key={group} title={t(group)}>
                    <TableList tables={tables} />
                  </Block>
                )
              );
            })
          )
        }
      </Loaded>
    </Page>
  );
}
