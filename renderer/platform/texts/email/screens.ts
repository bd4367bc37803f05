import { resourceScreens } from '@renderer/routing/screen';
import { IconMail } from '@tabler/icons-react';

const { list, show, edit } = resourceScreens({
  path: '/mails',
  resource: 'email.texts',
  titles: { list: 'E-mails', create: '', show: 'E-mail', edit: 'Editar E-mail' },
  menu: { group: 'settings', section: 'company', order: 30, icon: IconMail },
  load: { list: () => import('./list'), show: () => import('./show'), form: () => import('./form') },
});

export const emailTextScreens = { list, show, edit };
