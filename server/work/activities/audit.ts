import { HIDDEN, type Subjects } from '../../platform/audit/vocabulary';

export const subjects: Subjects = {
  activities: {
    name: 'Atividade',
    path: 'activities',
    fields: {
      uuid: HIDDEN,
      import_id: HIDDEN,
      import_key: HIDDEN,
      handed_over_at: HIDDEN,
      mode: { label: 'Modo', values: { auto: 'Automático', manual: 'Manual' } },
      billable: { label: 'Faturável', kind: 'flag' },
      placed: { label: 'Horário escolhido pela semana', kind: 'flag' },
      started_at: { label: 'Início', kind: 'instant' },
      ended_at: { label: 'Fim', kind: 'instant' },
    },
  },
};
