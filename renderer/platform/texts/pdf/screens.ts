import { resourceScreens } from '@renderer/routing/screen';
import { IconFileTypePdf } from '@tabler/icons-react';

const { list, show, edit } = resourceScreens({
  path: '/pdf',
  resource: 'pdf.templates',
  titles: { list: 'PDF', create: '', show: 'Texto PDF', edit: 'Editar Texto PDF' },
  menu: { group: 'settings', section: 'company', order: 31, icon: IconFileTypePdf },
  load: { list: () => import('./list'), show: () => import('./show'), form: () => import('./form') },
});

export const pdfTemplateScreens = { list, show, edit };
