// The names that other programs and people give to our fields, and the layouts that they give away.
import type { ColumnMap, ImportField, ImportKind, ImportLayout } from '@shared/domain/import-fields';
import { fold } from '@shared/domain/search';
import { CONTRACT_NAMES, PAYABLE_NAMES, RECEIVABLE_NAMES } from './billing-names';
import { proposePunches } from './punch-columns';
import { TICKET_COLUMN_NAMES } from './ticket-rows';

/** A header without case, accents, spaces, punctuation or "de". */
export const nameKey = (header: string): string =>
  fold(header.slice(0, 100))
    .replaceAll(/(?<=[\s_])d[aeo][\s_]/g, '')
    .replaceAll(/[^a-z\d]/g, '');

const LAST_NAME = 'sobrenome, último nome, last name, surname';
const CLIENT_TAX_ID = 'cnpj do cliente, cnpj da empresa, cnpj/cpf do cliente, cnpj, cnpj/cpf, cpf/cnpj';
const NOTES = 'notas, observações, observação, obs, notes';

/** Best name first. A column goes to the first field that asks for it, so the order of fields matters too. */
const NAMES: { [Kind in ImportKind]: Partial<Record<ImportField<Kind>, string>> } = {
  hours: {
    person:
      'first name, primeiro nome, member, colaborador, colaboradora, colaborador(a), nome do colaborador, funcionário, funcionária, funcionário(a), nome do funcionário, empregado, membro, pessoa, consultor, profissional, employee, usuário, user, nome completo, nome, name, username, responsável',
    last_name: LAST_NAME,
    email: 'e-mail, e-mail do usuário, user email',
    start_date:
      'start date, data de início, data inicial, data, date, dia do mês, dia/mês, dia, day, início, start',
    month: 'mês, mês/ano, month',
    year: 'ano, year',
    weekday: 'dia da semana, dia sem, dia, semana, sem, weekday, day',
    start_time:
      'start time, hora de início, hora inicial, horário de início, início, start, started at, from, begin, entrada, de, das',
    end_date: 'end date, stop date, data de término, data final, data de fim',
    end_time:
      'end time, stop time, hora de término, hora final, hora de fim, horário de término, fim, término, end, ended at, stop, to, saída, até',
    duration:
      'duration, duration (h), duração, duração (h), duration (decimal), duração (decimal), horas, hours, horas trabalhadas, total de horas, total trabalhado, total do dia, total diário, horas no dia, hs trabalhadas, horas trab, trabalhadas, qtd horas, tempo, tempo (h), time (h), duração (horas), duração (min), duração (minutos), duration (min), duration (minutes), minutos, minutes, duração (s), duration (s), duration (seconds), segundos, seconds, total',
    client: 'cliente, client, customer, empresa',
    client_tax_id: CLIENT_TAX_ID,
    project: 'projeto, project',
    project_code: 'código do projeto, project code, project number, código',
    ticket: 'ticket, chamado',
    description:
      'descrição, description, descrição da atividade, descrição das atividades, atividades realizadas, atividade realizada, atividades, atividade, activity, tarefa, task, observações, observação, obs, notas, notes',
    type: 'tipo de atividade, tipo, atividade, activity, type',
    billable: 'faturável, billable, cobrável',
  },
  clients: {
    name: 'razão social, nome, nome do cliente, cliente, empresa, name, client, customer, company, nome completo, nome/razão social, razão social/nome, primeiro nome, first name',
    last_name: LAST_NAME,
    trading_name: 'nome fantasia, fantasia, trading name',
    tax_id: 'cnpj ou cpf, cnpj/cpf, cpf/cnpj, cpf ou cnpj, cnpj, cpf, documento, tax id',
    cpf: 'cpf',
    active: 'situação, ativo, status, active',
    state_registration_number: 'inscrição estadual, insc. estadual, ie',
    city_registration_number: 'inscrição municipal, insc. municipal, im',
    email_domains: 'domínios de e-mail, domínios, domínio, email domains',
    zip_code: 'cep, zip, zip code, postal code',
    street: 'logradouro, endereço, rua, street, address',
    number: 'número, nº, num, number',
    complement: 'complemento',
    neighborhood: 'bairro',
    city: 'cidade, município, city',
    state: 'uf, estado, state',
    notes: NOTES,
  },
  contacts: {
    display_name:
      'nome completo, nome, nome do contato, contato, name, full name, display name, contact, primeiro nome, first name, given name',
    last_name: LAST_NAME,
    email: 'e-mail, endereço de e-mail, e-mail address',
    phone_main: 'telefone, telefone principal, telefone fixo, fone, tel, phone, business phone',
    phone_mobile: 'celular, telefone celular, whatsapp, mobile, mobile phone',
    client: 'cliente, empresa, client, company, customer, razão social',
    client_tax_id: CLIENT_TAX_ID,
    notes: NOTES,
  },
  tickets: { ...TICKET_COLUMN_NAMES, client_tax_id: CLIENT_TAX_ID },
  contracts: CONTRACT_NAMES,
  receivables: RECEIVABLE_NAMES,
  payables: PAYABLE_NAMES,
};

const keysOf = (names: string): string[] => names.split(', ').map(nameKey);

const KEYS = new Map(
  Object.entries(NAMES).map(([kind, fields]) => [
    kind,
    Object.entries(fields).map(([field, names]) => ({ field: field as ImportField, keys: keysOf(names) })),
  ]),
);

const SIGNATURES: [ImportKind, ImportLayout, string][] = [
  ['hours', 'expediente', 'usuário, início, fim, total, bh, he'],
  ['hours', 'clockify', 'start date, start time, duration (h)'],
  ['hours', 'clockify', 'start date, start time, duration (decimal)'],
  ['hours', 'clockify_pt', 'data de início, hora de início, duração (h)'],
  ['hours', 'toggl', 'start date, start time, stop time'],
  ['hours', 'toggl_classic', 'user, start date, start time, end date, end time, duration'],
  ['hours', 'kimai', 'date, from, to, duration'],
  ['clients', 'expediente', 'nome, nome fantasia, cnpj, situação, domínios de e-mail'],
];

export function detectLayout(headers: string[], kind: ImportKind): ImportLayout {
  const keys = new Set(headers.map(nameKey));
  const fits = SIGNATURES.find(([of, , names]) => of === kind && keysOf(names).every((key) => keys.has(key)));
  return fits?.[1] ?? 'other';
}

export function proposeColumns(
  headers: string[],
  kind: ImportKind,
  layout: ImportLayout = 'other',
): ColumnMap {
  const free = headers.map(nameKey);
  const isHarvest = free.includes('firstname') && free.includes('notes');
  const columns: ColumnMap = {};
  for (const { field, keys } of KEYS.get(kind) ?? []) {
    // Only once the date has its column, which may be called Início too.
    if (kind === 'hours' && field === 'start_time') {
      const punches = proposePunches(free);
      Object.assign(columns, punches);
      for (const column of Object.values(punches)) free[column] = '';
    }
    if (columns[field] !== undefined) continue;
    // Kimai's User is a login, and its Name the person's.
    const first = layout === 'kimai' && field === 'person' ? ['name'] : [];
    // Harvest's Task is a type of work, and its Notes the description.
    if (isHarvest && field === 'description') first.push('notes');
    if (isHarvest && field === 'type') first.push('task');
    const key = [...first, ...keys].find((candidate) => free.includes(candidate));
    if (key === undefined) continue;
    columns[field] = free.indexOf(key);
    free[free.indexOf(key)] = '';
  }
  // Clockify's Activity is a task of the project, not a type of work.
  if (layout.startsWith('clockify')) delete columns.type;
  // A list of what is still open may have no other amount.
  if (columns.open !== undefined) columns.amount ??= columns.open;
  // Where the start is one cell, so is the end.
  if (columns.start_time === undefined && columns.end_date === undefined && columns.end_time !== undefined) {
    columns.end_date = columns.end_time;
    delete columns.end_time;
  }
  return columns;
}
