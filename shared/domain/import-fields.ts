// What can be imported from a spreadsheet, and what the user may say about how to read one.
import { CONTRACT_FIELDS, PAYABLE_FIELDS, RECEIVABLE_FIELDS } from './import-fields-billing';

export const IMPORT_KINDS = {
  hours: 'Horas',
  clients: 'Clientes',
  contacts: 'Contatos',
  contracts: 'Contratos',
  receivables: 'Contas a receber',
  payables: 'Contas a pagar',
  tickets: 'Tickets',
} as const;
export type ImportKind = keyof typeof IMPORT_KINDS;

export const MAX_IMPORT_BYTES = 50 * 1024 * 1024;

export const IMPORT_LAYOUTS = {
  toggl_classic: 'Toggl (clássico)',
  toggl: 'Toggl',
  clockify: 'Clockify',
  clockify_pt: 'Clockify (português)',
  kimai: 'Kimai',
  expediente: 'Expediente',
  other: 'Outra planilha',
} as const;
export type ImportLayout = keyof typeof IMPORT_LAYOUTS;

export const DATE_ORDERS = { dmy: 'Dia/mês/ano', mdy: 'Mês/dia/ano' } as const;
export type DateOrder = keyof typeof DATE_ORDERS;

/** Hours also need an end or a duration; see `missingColumns`. */
export const IMPORT_FIELDS = {
  hours: {
    person: { label: 'Usuário', required: false },
    last_name: { label: 'Sobrenome', required: false, rare: true },
    email: { label: 'E-mail', required: false },
    start_date: { label: 'Data de início', required: true },
    month: { label: 'Mês, em coluna à parte', required: false, rare: true },
    year: { label: 'Ano, em coluna à parte', required: false, rare: true },
    weekday: { label: 'Dia da semana', required: false, rare: true },
    start_time: { label: 'Hora de início', required: false },
    end_date: { label: 'Data de término', required: false },
    end_time: { label: 'Hora de término', required: false },
    start_time_2: { label: '2ª entrada', required: false, rare: true },
    end_time_2: { label: '2ª saída', required: false, rare: true },
    start_time_3: { label: '3ª entrada', required: false, rare: true },
    end_time_3: { label: '3ª saída', required: false, rare: true },
    start_time_4: { label: '4ª entrada', required: false, rare: true },
    end_time_4: { label: '4ª saída', required: false, rare: true },
    break: { label: 'Intervalo', required: false, rare: true },
    break_2: { label: '2º intervalo', required: false, rare: true },
    duration: { label: 'Duração', required: false },
    client: { label: 'Cliente', required: false },
    client_tax_id: { label: 'CNPJ do cliente', required: false, rare: true },
    project: { label: 'Projeto', required: false },
    project_code: { label: 'Código do projeto', required: false },
    ticket: { label: 'Ticket', required: false },
    type: { label: 'Tipo', required: false },
    description: { label: 'Descrição', required: false },
    billable: { label: 'Faturável', required: false },
  },
  clients: {
    name: { label: 'Nome', required: true },
    last_name: { label: 'Sobrenome', required: false, rare: true },
    trading_name: { label: 'Nome Fantasia', required: false },
    tax_id: { label: 'CNPJ ou CPF', required: false },
    cpf: { label: 'CPF, em coluna à parte', required: false, rare: true },
    active: { label: 'Situação', required: false },
    state_registration_number: { label: 'Inscrição Estadual', required: false },
    city_registration_number: { label: 'Inscrição Municipal', required: false },
    email_domains: { label: 'Domínios de E-mail', required: false },
    zip_code: { label: 'CEP', required: false },
    street: { label: 'Logradouro', required: false },
    number: { label: 'Número', required: false },
    complement: { label: 'Complemento', required: false },
    neighborhood: { label: 'Bairro', required: false },
    city: { label: 'Cidade', required: false },
    state: { label: 'UF', required: false },
    notes: { label: 'Notas', required: false },
  },
  contacts: {
    display_name: { label: 'Nome', required: true },
    last_name: { label: 'Sobrenome', required: false, rare: true },
    email: { label: 'E-mail', required: true },
    phone_main: { label: 'Telefone', required: false },
    phone_mobile: { label: 'Celular', required: false },
    client: { label: 'Cliente', required: false },
    client_tax_id: { label: 'CNPJ do cliente', required: false, rare: true },
    notes: { label: 'Notas', required: false },
  },
  tickets: {
    title: { label: 'Título', required: true },
    description: { label: 'Descrição', required: false },
    number: { label: 'Número no sistema anterior', required: false },
    client: { label: 'Cliente', required: false },
    client_tax_id: { label: 'CNPJ do cliente', required: false, rare: true },
    person: { label: 'Solicitante', required: false },
    email: { label: 'E-mail do solicitante', required: false },
    status: { label: 'Status', required: false },
    priority: { label: 'Prioridade', required: false },
    executors: { label: 'Executores', required: false },
    teams: { label: 'Times', required: false },
    start_date: { label: 'Data de abertura', required: false },
    start_time: { label: 'Hora de abertura', required: false, rare: true },
    end_date: { label: 'Data de fechamento', required: false },
    end_time: { label: 'Hora de fechamento', required: false, rare: true },
  },
  contracts: CONTRACT_FIELDS,
  receivables: RECEIVABLE_FIELDS,
  payables: PAYABLE_FIELDS,
} as const;
export type ImportField<Kind extends ImportKind = ImportKind> = Kind extends unknown
  ? keyof (typeof IMPORT_FIELDS)[Kind]
  : never;

/** A day's clock times in order: in, out, in, out. */
export const PUNCH_FIELDS = [
  'start_time',
  'end_time',
  'start_time_2',
  'end_time_2',
  'start_time_3',
  'end_time_3',
  'start_time_4',
  'end_time_4',
] as const;

/** The column, counted from 0, that holds each field. */
export type ColumnMap = Partial<Record<ImportField, number>>;

/** Whatever is left out is worked out from the file. */
export interface ReadingOptions {
  /** A workbook's tab, by name. Without it, hours are read from every tab that has the same columns. */
  sheet?: string;
  /** Replaces the proposed map whole. */
  columns?: ColumnMap;
  date_order?: DateOrder;
  /** `YYYY-MM` of the first row, for dates that lack their month or year. */
  month?: string;
  /** Columns of clock times that the user chose to leave out. */
  ignored_columns?: number[];
  /** The user has said whose hours they are, which outranks a name given once at the top. */
  person_chosen?: boolean;
}

interface FieldEntry {
  field: ImportField;
  label: string;
  required: boolean;
  /** Most files lack it. */
  rare?: boolean;
}

export const fieldsOf = (kind: ImportKind): FieldEntry[] =>
  Object.entries<Omit<FieldEntry, 'field'>>(IMPORT_FIELDS[kind]).map(([field, entry]) => ({
    field: field as ImportField,
    ...entry,
  }));

/** The labels of what a map still lacks before any row can be read. */
export function missingColumns(kind: ImportKind, columns: ColumnMap): string[] {
  const lacks = (field: ImportField): boolean => columns[field] === undefined;
  const missing = fieldsOf(kind)
    .filter(({ field, required }) => required && lacks(field))
    .map(({ label }) => label);
  const endless = kind === 'hours' && lacks('end_date') && lacks('end_time') && lacks('duration');
  return endless ? [...missing, 'Hora de término ou Duração'] : missing;
}
