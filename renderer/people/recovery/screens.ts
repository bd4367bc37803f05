import { screen } from '@renderer/routing/screen';

export const recoveryScreens = {
  recover: screen({
    path: '/recover-password',
    access: 'public',
    title: 'Recuperar Senha',
    load: () => import('./recover'),
  }),
};
