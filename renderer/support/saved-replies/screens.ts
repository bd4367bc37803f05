import { resourceScreens } from '@renderer/routing/screen';
import { IconMessageBolt } from '@tabler/icons-react';

const { list, create, show, edit } = resourceScreens({
  path: '/saved-replies',
  resource: 'tickets',
  capability: 'saved-replies',
  titles: {
    list: 'Respostas Prontas',
    create: 'Nova Resposta Pronta',
    show: 'Resposta Pronta',
    edit: 'Editar Resposta Pronta',
  },
  menu: { group: 'tickets', order: 40, icon: IconMessageBolt },
  load: { list: () => import('./list'), show: () => import('./show'), form: () => import('./form') },
});

// Whoever answers tickets shares them.
for (const each of [list, create, show, edit]) each.access = 'tickets.update';

export const savedReplyScreens = { list, create, show, edit };
