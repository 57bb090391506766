import { Check, Crown, Lock, Swords } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Game } from '../../../api/queries';
import { Loaded } from '../../../app/Loaded';
import { Button, Icon, LinkButton, Page } from '../../../ui';
import { AccountNote, useHasAccount } from '../AccountNote';
import { type Schemas, useWording } from '../api';
import cards from '../Cards.module.css';
import { Offering } from '../Offering';
import { type Campaign, useBeginStage, useCampaign } from './api';
import styles from './Campaign.module.css';

const NUMERALS = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX', 'X'];

export default function CampaignPage() {
  return <Offering part="campaign">{(game) => <GameCampaign game={game} />}</Offering>;
}

function GameCampaign({ game }: { game: Game }) {
  const { t } = useTranslation('solo');
  const word = useWording();
  const query = useCampaign(game.id);
  return (
    <Page
      narrow
      title={t('campaign.title', { game: word(game.entry.name) })}
      lead={t('campaign.lead')}
      aside={query.data && <Prestige {...query.data} />}
    >
      <AccountNote text={t('campaign.needsAccount')} />
      <Loaded query={query}>
        {({ stages, prestige, boon }) => (
          <>
            <p className={prestige === stages.length ? cards.note : undefined}>
              {prestige === stages.length ? t('campaign.complete') : word(boon)}
            </p>
            <ol className={styles.road}>
              {stages.map((stage, number) => (
                <Stage key={number} game={game.id} {...{ stage, number, prestige }} />
              ))}
            </ol>
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Prestige({ prestige, stages }: Campaign) {
  const { t } = useTranslation('solo');
  return (
    <p className={styles.prestige}>
      <span>
        {stages.map((_, index) => (
          <Crown key={index} aria-hidden size={22} data-won={index < prestige || undefined} />
        ))}
      </span>
      {t('campaign.prestige', { prestige })}
    </p>
  );
}

interface StageProps {
  game: string;
  stage: Schemas['CampaignStage'];
  number: number;
  prestige: number;
}

function Stage({ game, stage, number, prestige }: StageProps) {
  const { t } = useTranslation(['solo', 'ui']);
  const word = useWording();
  const begin = useBeginStage(game, number);
  const mayPlay = useHasAccount() && number <= prestige;
  const { attempts, table, bots, level } = stage;
  const state = number < prestige ? 'won' : number === prestige ? 'next' : 'locked';
  const action = state === 'won' ? 'again' : attempts > 0 ? 'retry' : 'begin';
  return (
    <li data-state={state} aria-current={state === 'next' ? 'step' : undefined}>
      <span aria-hidden className={styles.seal}>
        {NUMERALS[number]}
      </span>
      <div className={styles.stage}>
        <h2>
          {word(stage.name)} <small>{word(stage.period)}</small>
        </h2>
        <p>{word(stage.story)}</p>
        <div className={styles.foot}>
          <p>
            <span>{t('against', { count: bots, level: t(`ui:levels.${level}`) })}</span>
            {state === 'won' && (
              <strong>
                <Icon of={Check} /> {t('campaign.wonAt', { count: attempts })}
              </strong>
            )}
            {state === 'next' && attempts > 0 && (
              <span>{t('campaign.attempts', { count: attempts })}</span>
            )}
            {state === 'locked' && (
              <span>
                <Icon of={Lock} /> {t('campaign.locked')}
              </span>
            )}
          </p>
          {table ? (
            <LinkButton variant="primary" to={`/t/${table}`}>
              {t('continue')}
            </LinkButton>
          ) : (
            mayPlay && (
              <Button
                variant={state === 'next' ? 'primary' : 'secondary'}
                size={state === 'next' ? 'medium' : 'small'}
                icon={Swords}
                {...begin}
              >
                {t(`campaign.${action}`)}
              </Button>
            )
          )}
        </div>
      </div>
    </li>
  );
}
