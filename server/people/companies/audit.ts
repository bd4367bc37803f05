import type { Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  companies: {
    name: 'Empresa',
    path: 'companies',
    fields: {
      primary_color: 'Cor Primária',
      secondary_color: 'Cor Secundária',
      tertiary_color: 'Cor Terciária',
      logo_file_id: 'Logo',
      logo_link: 'Logo URL',
      login_logo_link: 'URL do logo do login',
      menu_logo_link: 'URL do logo do menu',
      login_logo_file_id: 'Logo do login',
      menu_logo_file_id: 'Logo do menu',
    },
  },
};
