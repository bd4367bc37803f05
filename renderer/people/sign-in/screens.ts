import { screen } from '@renderer/routing/screen';

export const sessionScreens = {
  profile: screen({
    path: '/profile',
    access: 'signed-in',
    openToClients: true,
    title: 'Meu Perfil',
    load: () => import('./profile'),
  }),
};
