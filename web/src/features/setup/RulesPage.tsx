import { Play } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import type { Game } from '../../api/queries';
import { useGameText } from '../../games/catalog';
import { LinkButton, Page } from '../../ui';
import { GameRules } from './GameRules';
import { WithGame } from './WithGame';

export default function RulesPage() {
  return <WithGame id={useParams().game}>{(game) => <RulesOf game={game} />}</WithGame>;
}

function RulesOf({ game }: { game: Game }) {
  const { t } = useTranslation('setup');
  const { name } = useGameText(game.entry);
  return (
    <Page
      narrow
      title={t('rulesOf', { game: name })}
      aside={
        <LinkButton to={`/${game.id}/`} variant="brass" icon={Play}>
          {t('play')}
        </LinkButton>
      }
    >
      <GameRules entry={game.entry} />
    </Page>
  );
}
