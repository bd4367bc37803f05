import { screen } from '@renderer/routing/screen';
import { RATING_PAGE } from '@shared/api/support/ticket-ratings';

export const ratingScreens = {
  rate: screen({
    path: RATING_PAGE,
    access: 'public',
    title: 'Avaliar Atendimento',
    load: () => import('./page'),
  }),
};
