export const MENU_GROUPS = {
  activities: { label: 'Atividades', order: 1 },
  tickets: { label: 'Tickets', order: 2 },
  expenses: { label: 'Despesas', order: 3 },
  // These stand at the top level, under no heading.
  top: { label: null, order: 4 },
  finance: { label: 'Financeiro', order: 5 },
  settings: { label: 'Configurações', order: 6 },
} as const;

/** The folders of Configurações, in order. */
export const SETTINGS_SECTIONS = {
  work: 'Clientes e projetos',
  people: 'Pessoas',
  catalog: 'Catálogo',
  billing: 'Preços e impostos',
  types: 'Tipos e listas',
  company: 'Empresa',
} as const;
