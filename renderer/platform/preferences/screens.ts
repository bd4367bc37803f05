import { screen } from '@renderer/routing/screen';

export const preferenceScreens = {
  preferences: screen({
    path: '/preferences',
    access: 'signed-in',
    openToClients: true,
    title: 'Preferências',
    load: () => import('./preferences'),
  }),
};
