import { Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { ErrorBoundary } from '../../app/ErrorBoundary';
import { useGameModule, useGameText } from '../../games/catalog';
import type { GameEntry } from '../../games/types';
import { Dialog, Loading } from '../../ui';

export function GameRules({ entry }: { entry: GameEntry }) {
  return (
    <ErrorBoundary>
      <Suspense fallback={<Loading />}>
        <Rules entry={entry} />
      </Suspense>
    </ErrorBoundary>
  );
}

function Rules({ entry }: { entry: GameEntry }) {
  const module = useGameModule(entry);
  return <module.Rules />;
}

export function RulesDialog({ entry, onClose }: { entry: GameEntry; onClose(): void }) {
  const { t } = useTranslation('setup');
  const { name } = useGameText(entry);
  return (
    <Dialog size="wide" title={t('rulesOf', { game: name })} onClose={onClose}>
      <GameRules entry={entry} />
    </Dialog>
  );
}
