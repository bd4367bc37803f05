import type { Rating } from '@shared/api/support/ticket-ratings';
import type { Row } from '../../core/records';
import type { Scope } from '../../core/scope';
import { isClientUser } from './access';

type Rated = Pick<Row<'tickets'>, 'rating' | 'rating_comment' | 'rated_by'>;

export const ratingBy = (
  { rating, rating_comment, rated_by }: Rated,
  userId?: number | null,
): Rating | null => (rating && rated_by === userId ? { score: rating, comment: rating_comment } : null);

/** A rating is a word to the company, which the author's colleagues do not read. */
export const presentRating = (scope: Scope, ticket: Rated): Rating | null =>
  ratingBy(ticket, isClientUser(scope) ? scope.actor?.id : ticket.rated_by);
