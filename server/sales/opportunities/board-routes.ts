import { board } from '@shared/api/sales/board';
import { route } from '../../http/route';
import { listCards, listExpiringMappings } from './board-queries';

export const routes = [
  route(board.cards, (context) => listCards(context, context.query)),
  route(board.expiringMappings, (context) => listExpiringMappings(context, context.query)),
];
