import * as v from 'valibot';
import { bareTaxId, formatCnpj, formatCpf, isCpf } from '../../domain/cnpj';
import { isPublicMailDomain } from '../../domain/public-mail-domains';
import { address } from '../platform/addresses';
import { added, BASELINE } from '../core/additions';
import { crud } from '../core/crud';
import { endpoint } from '../core/endpoint';
import { acrossFields, cnpj, flag, form, id, optional, optionalId, optionalText, text } from '../core/fields';
import { listQuery } from '../core/lists';
import { bit, nullableNumber, nullableText, reference, stamps } from '../core/replies';

export const CLIENT_KINDS = {
  company: 'Pessoa jurídica',
  person: 'Pessoa física',
  foreign: 'Estrangeiro',
} as const;
export type ClientKind = keyof typeof CLIENT_KINDS;

/** Of the notes, and of the e-mail domains. */
export const LONGEST_CLIENT_TEXT = 1024;

const kind = v.picklist(['company', 'person', 'foreign'], 'Tipo de cliente inválido');

const clientOption = v.object({ ...reference.entries, trading_name: nullableText, active: bit });

export const client = v.object({
  ...clientOption.entries,
  kind: added(BASELINE, kind),
  cnpj: nullableText,
  cpf: added(BASELINE, nullableText),
  state_registration_number: nullableText,
  city_registration_number: nullableText,
  email_domains: nullableText,
  /** Whether its users see the quota and use of its contracts. */
  shows_quota: added('own-quotas', bit),
  notes: nullableText,
  main_address_id: nullableNumber,
  address: v.nullable(address),
  ...stamps,
});
export type Client = v.InferOutput<typeof client>;

const isDomain = (domain: string): boolean => /^[\p{L}\d-]+(\.[\p{L}\d-]+)+$/u.test(domain);

/** Typed with commas, semicolons or spaces, perhaps with the `@`; stored in lower case, with commas. */
const emailDomains = v.pipe(
  text(undefined, LONGEST_CLIENT_TEXT),
  v.transform((typed) => [...new Set(typed.toLowerCase().match(/[^\s,;]+/g))]),
  v.mapItems((domain) => domain.replace(/^@/, '')),
  v.check(
    (domains) => domains.every(isDomain),
    ({ input }) => `Domínio inválido: ${input.find((domain) => !isDomain(domain))}`,
  ),
  v.check(
    (domains) => !domains.some(isPublicMailDomain),
    ({ input }) =>
      `${input.find(isPublicMailDomain)} é um domínio público, que qualquer pessoa pode usar. Cadastre quem o usa como usuário do cliente`,
  ),
  v.transform((domains) => domains.join(',')),
);

export const clientForm = form({
  name: text('Nome é requerido'),
  trading_name: optionalText(),
  kind: added(BASELINE, kind),
  cnpj: optional(cnpj()),
  cpf: added(
    BASELINE,
    optional(v.pipe(v.string('CPF inválido'), v.check(isCpf, 'CPF inválido'), v.transform(bareTaxId))),
  ),
  state_registration_number: optionalText(30),
  city_registration_number: optionalText(30),
  email_domains: optional(emailDomains),
  shows_quota: added('own-quotas', flag()),
  active: v.optional(flag()),
  notes: optionalText(LONGEST_CLIENT_TEXT),
  main_address_id: optionalId(),
});

/** The fault of a client that lacks the tax id which its kind demands. */
export function missingTaxId(fields: {
  kind?: ClientKind;
  cnpj?: string | null;
  cpf?: string | null;
}): { field: string; message: string } | null {
  if (fields.kind === 'foreign') return null;
  if (fields.kind === 'person') return fields.cpf ? null : { field: 'cpf', message: 'CPF inválido' };
  return fields.cnpj ? null : { field: 'cnpj', message: 'CNPJ inválido' };
}

export function formatTaxId(holder: { cnpj: string | null; cpf?: string | null }): string | null {
  if (holder.cnpj) return formatCnpj(holder.cnpj);
  return holder.cpf ? formatCpf(holder.cpf) : null;
}

const usual = crud({
  path: 'clients',
  noun: 'clients',
  access: 'clients',
  record: client,
  form: clientForm,
  query: listQuery(['name', 'trading_name', 'cnpj', 'active', 'created_at', 'id'], {
    active: v.optional(flag()),
  }),
  picker: clientOption,
  exports: ['xlsx', 'csv'],
});

const newClient = v.pipe(
  clientForm,
  acrossFields((sent) => [missingTaxId(sent)].filter((fault) => fault !== null)),
);

export const mergeForm = form({ into_id: id('Escolha o cliente que fica') });

const merging = { path: 'clients/:id/merge', access: 'clients.destroy', addition: 'client-merge' } as const;

export const clients = {
  ...usual,
  create: endpoint({ ...usual.create, body: newClient }),
  previewMerge: endpoint({
    ...merging,
    method: 'GET',
    summary: 'Say what merging a duplicate client into another would move',
    query: mergeForm,
    response: v.object({
      /** Counts by kind: `Projeto (2), Ticket (14)`. */
      records: v.string(),
      /** How many users of the two clients will see the tickets of both. */
      users: v.number(),
    }),
  }),
  merge: endpoint({
    ...merging,
    method: 'POST',
    summary:
      'Move all that refers to a duplicate client to another, and delete it. Also needs `clients.update`',
    body: mergeForm,
    response: client,
  }),
};
