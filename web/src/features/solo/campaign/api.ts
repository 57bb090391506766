import { answerOf, api } from '../../../api/client';
import { type Schemas, useBegin, useProgress } from '../api';

export type Campaign = Schemas['CampaignState'];

export function useCampaign(game: string, awaits?: (campaign: Campaign) => boolean) {
  return useProgress(
    ['campaign', game],
    () => answerOf(api.GET('/api/campaigns/{game}', { params: { path: { game } } })),
    awaits,
  );
}

export function useBeginStage(game: string, stage: number) {
  return useBegin(() =>
    answerOf(api.POST('/api/campaigns/{game}/{stage}', { params: { path: { game, stage } } })),
  );
}
