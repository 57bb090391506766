import {
  Armchair,
  Medal,
  Play,
  Swords,
  SlidersHorizontal,
  TabletSmartphone,
  UserPlus,
} from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { type Game, useLobby } from '../../api/queries';
import { Loaded } from '../../app/Loaded';
import { useGameText } from '../../games/catalog';
import { Cover } from '../../games/Cover';
import { Block, Button, Column, Empty, Felt, LinkButton, Stack, useTitle } from '../../ui';
import { PlayerCount } from '../home/PlayerCount';
import { TableList } from '../lobby/TableList';
import { SoloLinks } from '../solo/SoloLinks';
import styles from './GamePage.module.css';
import { GameRules } from './GameRules';
import { NewTableDialog } from './NewTableDialog';
import { type Plan, usualPlan } from './plan';
import { LevelField, SeatCountField } from './PlanFields';
import { useOpenTable } from './useOpenTable';
import { WithGame } from './WithGame';

export default function GamePage() {
  return <WithGame id={useParams().game}>{(game) => <GameHome game={game} />}</WithGame>;
}

function GameHome({ game }: { game: Game }) {
  const { t } = useTranslation(['setup', 'clock', 'solo']);
  const { name, tagline } = useGameText(game.entry);
  const [plan, setPlan] = useState(() => usualPlan(game));
  const [custom, setCustom] = useState<Plan | null>(null);
  const open = useOpenTable(game);
  const lobby = useLobby();
  const customise = (changes: Partial<Plan>) => () => setCustom({ ...plan, ...changes });
  useTitle(name);

  return (
    <>
      <Felt className={styles.hero}>
        <Cover entry={game.entry} className={styles.cover} />
        <div className={styles.title}>
          <h1>{name}</h1>
          <p>
            {tagline}{' '}
            <span>
              <PlayerCount game={game} />
            </span>
          </p>
        </div>
        {game.levels.length > 0 && (
          <Stack className={styles.quick}>
            <LevelField
              label={t('bots.title')}
              game={game}
              value={plan.level}
              onChange={(level) => setPlan({ ...plan, level })}
            />
            <SeatCountField
              game={game}
              value={plan.seats}
              onChange={(seats) => setPlan({ ...plan, seats })}
            />
            <div className={styles.go}>
              <Button
                variant="brass"
                size="large"
                icon={Play}
                disabled={open.isPending}
                onClick={() => open.mutate(plan)}
              >
                {t('playBots')}
              </Button>
              <Button size="large" icon={SlidersHorizontal} onClick={customise({})}>
                <span>{t('options')}</span>
              </Button>
            </div>
          </Stack>
        )}
        <div className={styles.company}>
          <Button variant="glass" icon={UserPlus} onClick={customise({ company: 'friends' })}>
            {t('friends.title')}
          </Button>
          <Button
            variant="glass"
            icon={TabletSmartphone}
            onClick={customise({ company: 'device' })}
          >
            {t('device.title')}
          </Button>
          <LinkButton variant="glass" icon={Swords} to={`/match/${game.id}`}>
            {t('findMatch')}
          </LinkButton>
          <LinkButton variant="glass" icon={Medal} to={`/leaderboards/${game.id}`}>
            {t('leaderboard')}
          </LinkButton>
        </div>
      </Felt>
      <SoloLinks game={game.id} />
      <Column className={styles.content}>
        <Block title={t('tables')}>
          <Loaded query={lobby}>
            {(all) => {
              const tables = all.filter((table) => table.game === game.id);
              if (tables.length > 0) return <TableList tables={tables} />;
              return (
                <Empty icon={Armchair} text={t('noTables')}>
                  <Button onClick={customise({ company: 'friends', listed: true })}>
                    {t('openTable')}
                  </Button>
                </Empty>
              );
            }}
          </Loaded>
        </Block>
        <Block title={t('howToPlay')}>
          <GameRules entry={game.entry} />
        </Block>
      </Column>
      {custom && <NewTableDialog game={game} initial={custom} onClose={() => setCustom(null)} />}
    </>
  );
}
