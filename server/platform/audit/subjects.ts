import type { Fields, FieldWords, Subject, Subjects } from './vocabulary';

const COMMON_FIELDS: Fields = {
  name: 'Nome',
  title: 'Título',
  code: 'Código',
  description: 'Descrição',
  notes: 'Notas',
  email: 'E-mail',
  cnpj: 'CNPJ',
  state_registration_number: 'Inscrição Estadual',
  active: { label: 'Ativo', kind: 'flag' },
  color: 'Cor',
  position: 'Ordem',
  main_address_id: 'Endereço',
  user_id: 'Usuário',
  team_id: 'Time',
  client_id: 'Cliente',
  project_id: 'Projeto',
  ticket_id: 'Ticket',
  contract_id: 'Contrato',
  opportunity_id: 'Oportunidade',
  sale_id: 'Venda',
  service_order_id: 'Pedido',
  sales_force_id: 'ID no CRM',
  part_number: 'Part Number',
  currency: 'Moeda',
  quantity: { label: 'Quantidade', kind: 'decimal' },
  date: { label: 'Data', kind: 'day' },
  product_id: 'Produto',
  provider_id: 'Fornecedor',
  status_id: 'Status',
  type_id: 'Tipo',
  file_id: 'Arquivo',
  attachments: { label: 'Anexos', table: 'files' },
};

/** A record goes by the first of these that it has. */
export const NAME_COLUMNS = ['name', 'title', 'display_name', 'subject', 'description', 'street', 'code'];

export const SUBJECTS = new Map<string, Subject>();

// Several features may word the same table, each for the columns that it added.
for (const declared of Object.values(
  import.meta.glob<Subjects>(['../../**/{audit,*-audit}.ts', '!../../core/*'], {
    eager: true,
    import: 'subjects',
  }),
)) {
  for (const [table, subject] of Object.entries(declared)) {
    const known = SUBJECTS.get(table);
    SUBJECTS.set(table, { ...known, ...subject, fields: { ...known?.fields, ...subject.fields } });
  }
}

export const isSecret = (table: string, field: string): boolean => fieldWords(table, field)?.secret === true;

export function fieldWords(table: string, field: string): FieldWords | undefined {
  const words = SUBJECTS.get(table)?.fields?.[field] ?? COMMON_FIELDS[field];
  return typeof words === 'string' ? { label: words } : words;
}
