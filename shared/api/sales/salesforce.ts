import * as v from 'valibot';
import { CURRENCIES } from '../../domain/money';
import { added } from '../core/additions';
import { endpoint } from '../core/endpoint';
import { form, id, optional, optionalText, text } from '../core/fields';
import { done, nullableText } from '../core/replies';

/** In the order in which they are read: each needs those before it. */
export const SYNC_KINDS = { clients: 'Clientes', opportunities: 'Oportunidades', sales: 'Vendas' } as const;
export type SyncKind = keyof typeof SYNC_KINDS;
const kind = v.picklist(Object.keys(SYNC_KINDS) as SyncKind[]);

export const SYNCED: Record<SyncKind, string> = {
  clients: 'Clientes Sincronizados com Sucesso!',
  opportunities: 'Oportunidades Sincronizadas com Sucesso!',
  sales: 'Vendas Sincronizadas com Sucesso!',
};

export const NOT_CONFIGURED = 'SALESFORCE_NOT_CONFIGURED';
/** The run outlasted the request. The same call, repeated, goes on waiting for it. */
export const STILL_RUNNING = 'SALESFORCE_STILL_RUNNING';

/** An org's own domain, or this computer, where a proxy or a stand-in may answer. */
export const isOrgAddress = (address: string): boolean =>
  /^(https:\/\/([a-z\d-]+\.)+salesforce\.com|http:\/\/127\.0\.0\.1:\d{1,5})$/.test(address);

export const OWN_DOMAIN_NEEDED = 'Use o domínio da organização, como https://empresa.my.salesforce.com';

/** Shared addresses, such as login.salesforce.com, give no token for client credentials. */
export const givesTokens = (address: string): boolean =>
  isOrgAddress(address) && (address.endsWith('.my.salesforce.com') || !address.endsWith('.salesforce.com'));

const orgAddress = v.pipe(
  text('Endereço é requerido'),
  v.toLowerCase(),
  v.transform((typed) => (typed.includes('://') ? typed : `https://${typed}`).replace(/\/+$/, '')),
  v.check(givesTokens, OWN_DOMAIN_NEEDED),
);

/** `record` is for an org with several currencies, where each record names its own. */
const currency = v.picklist([...CURRENCIES, 'record'], 'Moeda inválida');

const fieldName = optional(
  v.pipe(text(), v.regex(/^[A-Za-z]\w*$/, 'Use o nome de API do campo, como CNPJ__c')),
);

export const salesforceForm = form({
  url: orgAddress,
  client_id: text('Chave do consumidor é requerida'),
  /** A blank keeps the stored one. */
  client_secret: optionalText(2048),
  cnpj_field: fieldName,
  /** Where person accounts keep their CPF, if not in `cnpj_field`. */
  cpf_field: added('sales-in-step', fieldName),
  currency: v.optional(currency, 'BRL'),
  stages: v.optional(
    v.array(form({ stage: text('Fase é requerida'), status_id: id('Status é requerido') }), 'Lista inválida'),
    [],
  ),
});

const settingsReply = v.object({
  settings: v.nullable(
    v.object({
      url: v.string(),
      client_id: v.string(),
      cnpj_field: nullableText,
      cpf_field: added('sales-in-step', nullableText),
      currency,
      stages: v.array(v.object({ stage: v.string(), status_id: v.number() })),
    }),
  ),
});
export type SalesforceSettingsReply = v.InferOutput<typeof settingsReply>;

const tally = v.object({
  kind,
  created: v.number(),
  updated: v.number(),
  unchanged: v.number(),
  skipped: v.number(),
  /** Why a record was skipped, or what of it was left out. Only the first ones are kept. */
  notes: v.array(v.object({ name: v.string(), reason: v.string(), skipped: v.boolean() })),
  more_notes: v.number(),
});
export type Tally = v.InferOutput<typeof tally>;

const sync = {
  method: 'POST',
  response: v.object({ ...done.entries, summary: added('salesforce', v.array(tally)) }),
} as const;

const setup = { access: 'settings.update', addition: 'salesforce' } as const;

export const salesforceSync = {
  clients: endpoint({
    ...sync,
    path: 'integration/salesforce/sync/clients',
    summary:
      'Bring the accounts that changed in Salesforce. After a 409 that says it is still running, call again',
    access: 'clients.update',
  }),
  opportunities: endpoint({
    ...sync,
    path: 'integration/salesforce/sync/opportunities',
    summary: 'Bring the accounts and opportunities that changed in Salesforce',
    access: 'opportunities.update',
  }),
  sales: endpoint({
    ...sync,
    path: 'integration/salesforce/sync/sales',
    summary: 'Bring the accounts and opportunities that changed in Salesforce, and the won ones as sales',
    access: 'sale.update',
    addition: 'salesforce',
  }),
};

export const salesforce = {
  settings: endpoint({
    ...setup,
    method: 'GET',
    path: 'integration/salesforce/settings',
    summary: 'Read the Salesforce settings, without the secret',
    response: settingsReply,
  }),
  saveSettings: endpoint({
    ...setup,
    method: 'PUT',
    path: 'integration/salesforce/settings',
    summary: 'Replace the Salesforce settings',
    body: salesforceForm,
    response: settingsReply,
  }),
  test: endpoint({
    ...setup,
    method: 'POST',
    path: 'integration/salesforce/test',
    summary: 'Try the saved settings, and list the stages in use',
    writes: false,
    response: v.object({ ...done.entries, stages: v.array(v.string()) }),
  }),
  progress: endpoint({
    method: 'GET',
    path: 'integration/salesforce/progress',
    summary: 'Read how far the current synchronisation is',
    access: ['clients.update', 'opportunities.update', 'sale.update'],
    addition: 'salesforce',
    response: v.object({
      run: v.nullable(v.object({ step: kind, processed: v.number(), total: v.number() })),
    }),
  }),
};
