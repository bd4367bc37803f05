import { useCan } from '@renderer/stores/access';

export const useSeesOthersExpenses = (): boolean => useCan(['list_expenses', 'list_team_expenses']);
