import { useMutation } from '@tanstack/react-query';
import { useNavigate } from 'react-router';
import { errorText } from '../../api/errors';
import type { Game } from '../../api/queries';
import { createTable } from '../../api/tables';
import { toast } from '../../ui';
import { type Plan, rememberPlan, tableRequest } from './plan';

/** Makes the planned table and goes to it. */
export function useOpenTable(game: Game, onOpened?: (table: string) => void) {
  const navigate = useNavigate();
  return useMutation({
    mutationFn: (plan: Plan) => createTable(tableRequest(game, plan)),
    onSuccess: ({ id }, plan) => {
      rememberPlan(game, plan);
      onOpened?.(id);
      return navigate(`/t/${id}`);
    },
    onError: (error) => toast(errorText(error, game.id)),
  });
}
