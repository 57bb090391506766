import { Loaded } from '../../app/Loaded';
import { type PersonRating, useHistory } from './api';
import { RatingGraph } from './RatingGraph';

export function History({ userId, rating }: { userId: string; rating: PersonRating }) {
  return (
    <Loaded query={useHistory(userId, rating)}>
      {(points) => <RatingGraph key={`${rating.game} ${rating.pool}`} points={points} />}
    </Loaded>
  );
}
