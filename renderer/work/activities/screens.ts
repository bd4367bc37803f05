import { screen } from '@renderer/routing/screen';
import { IconListDetails, IconStopwatch } from '@tabler/icons-react';

const list = screen({
  path: '/activities',
  access: 'activities.index',
  title: 'Atividades',
  menu: { group: 'activities', order: 20, icon: IconListDetails },
  load: () => import('./list'),
});

export const activityScreens = {
  timer: screen({
    path: '/timer',
    access: 'activities.timer',
    title: 'Timer',
    menu: { group: 'activities', order: 10, icon: IconStopwatch },
    load: () => import('./timer/timer'),
  }),
  list,
  show: screen({
    path: '/activities/:id/show',
    access: 'activities.show',
    title: 'Atividade',
    parent: list,
    load: () => import('./show'),
  }),
  edit: screen({
    path: '/activities/:id/edit',
    access: 'activities.update',
    title: 'Alterar Atividade',
    parent: list,
    load: () => import('./form'),
  }),
};
