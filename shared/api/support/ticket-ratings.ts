import * as v from 'valibot';
import { endpoint } from '../core/endpoint';
import { form, integer, optionalText, text, type Field } from '../core/fields';
import { nullableText } from '../core/replies';

export const RATINGS = 'ticket-ratings';

/** Best first. */
export const SCORES = [3, 2, 1] as const;
export type Score = (typeof SCORES)[number];
export const SCORE_NAMES: Record<Score, string> = { 3: 'Bom', 2: 'Regular', 1: 'Ruim' };

/** The page that a closing e-mail links to, with `token` and `score` in its query. */
export const RATING_PAGE = '/rate';

export const rating = v.object({ score: v.picklist(SCORES), comment: nullableText });
export type Rating = v.InferOutput<typeof rating>;

export const score = (): Field<number | string, Score> =>
  integer('Escolha Bom, Regular ou Ruim', 1, 3) as Field<number | string, Score>;

export const ratingForm = form({ score: score(), comment: optionalText(2000) });

const token = text('O link está incompleto');

const byLink = { path: 'ticket-rating', access: 'public', addition: RATINGS } as const;

export const ticketRatings = {
  invitation: endpoint({
    ...byLink,
    method: 'GET',
    summary: "Read which ticket a closing e-mail's link rates. It stores nothing",
    query: form({ token }),
    response: v.object({ id: v.number(), title: v.string(), rating: v.nullable(rating) }),
  }),
  rateByLink: endpoint({
    ...byLink,
    method: 'POST',
    summary: "Rate a ticket with its closing e-mail's token, replacing any earlier rating",
    body: form({ ...ratingForm.entries, token }),
    response: rating,
  }),
  rate: endpoint({
    method: 'PUT',
    path: 'tickets/:id/rating',
    summary: "Rate a closed ticket. Only its requester may, and only a client's user",
    access: 'tickets.show',
    openToClients: true,
    addition: RATINGS,
    body: ratingForm,
    response: rating,
  }),
};
