import * as v from 'valibot';
import { address } from './addresses';
import { endpoint } from './core/endpoint';
import { flag } from './core/fields';
import { listQuery, page } from './core/lists';
import { bit, nullableNumber, nullableText, reference, stamps } from './core/replies';

/** The company that runs this installation and brands it. */
export const OWN_COMPANY_ID = 1;

export const branding = v.object({
  ...reference.entries,
  title: nullableText,
  primary_color: nullableText,
  secondary_color: nullableText,
  tertiary_color: nullableText,
  logo_url: nullableText,
  login_logo_url: nullableText,
  menu_logo_url: nullableText,
});
export type Branding = v.InferOutput<typeof branding>;

export const company = v.object({
  ...branding.entries,
  cnpj: nullableText,
  active: bit,
  main_address_id: nullableNumber,
  address: v.nullable(address),
  ...stamps,
});
export type Company = v.InferOutput<typeof company>;

export const companies = {
  branding: endpoint({
    method: 'GET',
    path: 'companies/1',
    summary: 'Read the own company: whole with companies.show, otherwise its branding alone',
    access: 'public',
    response: v.union([company, branding]),
  }),
  list: endpoint({
    method: 'GET',
    path: 'companies',
    summary: 'List companies',
    access: 'companies.index',
    picker: reference,
    query: listQuery(['name', 'title', 'cnpj', 'active', 'id'], { active: v.optional(flag()) }),
    response: page(company),
  }),
  show: endpoint({
    method: 'GET',
    path: 'companies/:id',
    summary: 'Read a company',
    access: 'companies.show',
    response: company,
  }),
};
