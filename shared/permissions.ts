export const ACTIONS = {
  index: 'Listar',
  show: 'Ver',
  store: 'Criar',
  update: 'Alterar',
  destroy: 'Remover',
} as const;

/**
 * Every permission, by area. Each of an area's `resources` has one permission per action
 * (`clients.index`); its `extras` stand alone.
 */
export const AREAS = [
  {
    name: 'Horas',
    resources: { activities: 'Atividades próprias', 'activity.types': 'Tipos de atividade' },
    extras: {
      'activities.timer': 'Usar o timer',
      'activities.bank.index': 'Ver o banco de horas',
      'activities.all': 'Ver e alterar as horas de todos',
      'activities.closing': 'Fechar o mês e lançar ausências e ajustes do banco',
      'work.policy.update': 'Definir jornada e feriados',
    },
  },
  {
    name: 'Clientes e projetos',
    resources: { clients: 'Clientes', contacts: 'Contatos', projects: 'Projetos', contracts: 'Contratos' },
    extras: {},
  },
  { name: 'Suporte', resources: { tickets: 'Tickets', 'sla.policies': 'Políticas de SLA' }, extras: {} },
  {
    name: 'Despesas',
    resources: { expenses: 'Despesas próprias', 'expense.type': 'Tipos de despesa' },
    extras: {
      'expense.me': 'Ver o relatório das próprias despesas',
      'expenses.permissions': 'Abrir a lista de despesas',
      list_team_expenses: 'Ver as despesas dos seus times',
      list_expenses: 'Ver as despesas de todos',
    },
  },
  {
    name: 'Comercial',
    resources: {
      leads: 'Leads',
      opportunities: 'Oportunidades',
      sale: 'Vendas',
      'service.orders': 'Pedidos',
    },
    extras: {
      'opportunity.status.show': 'Ver o quadro de oportunidades',
      'opportunities.handover': 'Gerar o contrato ou o projeto de uma oportunidade ganha, com seus preços',
    },
  },
  {
    name: 'Catálogos',
    resources: {
      providers: 'Fornecedores',
      'provider.types': 'Tipos de fornecedor',
      products: 'Produtos',
      'product.module': 'Módulos de produtos',
      licenses: 'Licenças',
    },
    extras: {},
  },
  {
    name: 'Financeiro',
    resources: {
      transactions: 'Transações',
      'financial.accounts': 'Contas financeiras',
      'financial.sub.categories': 'Categorias financeiras',
      'payment.methods': 'Métodos de pagamento',
    },
    extras: {},
  },
  {
    name: 'Faturamento',
    resources: {},
    extras: {
      'prices.show': 'Ver os preços de contratos e os valores da hora',
      'prices.update': 'Definir preços e valores da hora',
      'billing.show': 'Ver prévias e faturas, com seus valores e suas horas',
      'billing.issue': 'Emitir, enviar e cancelar faturas',
      'billing.setup': 'Configurar o faturamento, os impostos e as condições dos clientes',
      'costs.show': 'Ver o custo da hora de cada pessoa e, com as faturas, as margens',
      'costs.update': 'Ver e definir o custo da hora de cada pessoa',
    },
  },
  {
    name: 'Administração',
    resources: {
      users: 'Usuários',
      roles: 'Perfis',
      teams: 'Times',
      'account.managers': 'Gerentes de conta',
      companies: 'Empresas',
      'email.texts': 'Textos de e-mail',
      'pdf.templates': 'Textos de PDF',
    },
    extras: {
      'lookups.update': 'Alterar os cadastros auxiliares',
      'settings.update': 'Configurar e-mail e integrações',
      'audit.index': 'Ver o registro de alterações',
      'backups.manage': 'Fazer e restaurar backups, que contêm todos os dados e as chaves',
    },
  },
] as const;

type Area = (typeof AREAS)[number];
type KeysOfEach<T> = T extends unknown ? keyof T : never;

export type Resource = KeysOfEach<Area['resources']>;
export type Action = keyof typeof ACTIONS;
export type Permission = `${Resource}.${Action}` | KeysOfEach<Area['extras']>;

const every = (...resources: Resource[]): Permission[] =>
  resources.flatMap((resource) =>
    Object.keys(ACTIONS).map((action) => `${resource}.${action}` as Permission),
  );

const read = (...resources: Resource[]): Permission[] =>
  resources.flatMap((resource) => [`${resource}.index`, `${resource}.show`] as const);

export const ALL_PERMISSIONS: readonly Permission[] = AREAS.flatMap((area) => [
  ...every(...(Object.keys(area.resources) as Resource[])),
  ...(Object.keys(area.extras) as Permission[]),
]);

/** This role holds every permission, including those that a later version brings. */
export const ADMIN_ROLE = 'admin';

/** Its users must be linked to a client. */
export const CLIENT_ROLE = 'client';

/** The product counts on these roles, so they cannot be removed. */
export const isBuiltInRole = (slug: string): boolean => slug === ADMIN_ROLE || slug === CLIENT_ROLE;

const OWN_WORK: Permission[] = [
  ...every('activities', 'expenses'),
  'activities.timer',
  'activities.bank.index',
  'expense.me',
  'expenses.permissions',
];

/** The roles of a new database. */
export const DEFAULT_ROLES = {
  [ADMIN_ROLE]: { name: 'Administrador', permissions: ALL_PERMISSIONS },
  manager: {
    name: 'Gestor',
    permissions: [
      ...OWN_WORK,
      ...every('projects', 'activity.types', 'clients', 'contracts', 'tickets', 'sla.policies'),
      'activities.all',
      'activities.closing',
      'work.policy.update',
      'list_team_expenses',
      'prices.show',
    ],
  },
  consultant: {
    name: 'Consultor',
    permissions: [...OWN_WORK, ...read('tickets'), 'tickets.store', 'tickets.update'],
  },
  sales: {
    name: 'Comercial',
    permissions: [
      ...every('leads', 'opportunities', 'sale', 'service.orders', 'clients', 'contacts'),
      ...every('providers', 'provider.types', 'products', 'product.module', 'licenses'),
      'opportunity.status.show',
      'opportunities.handover',
    ],
  },
  finance: {
    name: 'Financeiro',
    permissions: [
      ...every('transactions', 'financial.accounts', 'financial.sub.categories', 'payment.methods'),
      ...every('expenses', 'expense.type'),
      ...read('sale', 'service.orders', 'contracts'),
      'expense.me',
      'expenses.permissions',
      'list_expenses',
      'prices.show',
      'prices.update',
      'billing.show',
      'billing.issue',
      'billing.setup',
    ],
  },
  [CLIENT_ROLE]: { name: 'Cliente', permissions: [...read('tickets'), 'tickets.store'] },
} satisfies Record<string, { name: string; permissions: readonly Permission[] }>;

export type RoleSlug = keyof typeof DEFAULT_ROLES;
