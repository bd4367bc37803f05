import { lookupList } from '../../platform/lookups/declaration';

export const projectStatuses = lookupList({
  table: 'project_statuses',
  title: 'Estados de projeto',
  area: 'Clientes e projetos',
  colored: true,
  columns: [
    {
      name: 'working',
      label: 'Em trabalho',
      kind: 'flag',
      hint: 'Os projetos neste estado aparecem primeiro no timer. Para receber horas, o estado precisa de tipos de atividade.',
    },
    {
      name: 'refuses_hours',
      label: 'Recusa horas',
      kind: 'flag',
      hint: 'Os projetos neste estado não recebem novas horas, nem por Retomar ou pela semana.',
    },
  ],
});
