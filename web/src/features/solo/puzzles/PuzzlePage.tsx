import { useQuery } from '@tanstack/react-query';
import { Suspense, useState } from 'react';
import { useParams } from 'react-router';
import { answerOf, api } from '../../../api/client';
import { errorText } from '../../../api/errors';
import { NotFound } from '../../../app/NotFound';
import { Site } from '../../../app/Site';
import { findGame } from '../../../games/catalog';
import { Loading } from '../../../ui';
import { PuzzleTable } from './PuzzleTable';

export default function PuzzlePage() {
  const { game = '', id = '' } = useParams();
  const [tries, setTries] = useState(0);
  const entry = findGame(game);
  const start = useQuery({
    queryKey: ['puzzle', game, id],
    queryFn: () =>
      answerOf(api.GET('/api/puzzles/{game}/{id}', { params: { path: { game, id } } })),
    staleTime: Infinity,
  });
  if (start.isError)
    return (
      <Site>
        <NotFound reason={errorText(start.error)} />
      </Site>
    );
  if (!entry || !start.data) return <Loading />;
  return (
    <Suspense fallback={<Loading />}>
      <PuzzleTable
        key={`${id} ${tries}`}
        entry={entry}
        id={id}
        start={start.data}
        onRetry={() => setTries(tries + 1)}
      />
    </Suspense>
  );
}
