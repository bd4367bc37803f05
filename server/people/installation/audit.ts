import type { Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  settings: { name: 'Configuração', fields: { time_zone: 'Fuso horário', example_data: 'Dados de exemplo' } },
};
