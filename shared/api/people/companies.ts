import * as v from 'valibot';
import { address } from '../platform/addresses';
import { crud } from '../core/crud';
import { endpoint } from '../core/endpoint';
import { cnpj, color, flag, form, optional, optionalId, optionalText, text } from '../core/fields';
import { listQuery } from '../core/lists';
import { bit, nullableNumber, nullableText, reference, stamps } from '../core/replies';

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

const URL_LENGTH = 2048;

/** A logo is the URL that `POST files` gave for the logos' folder, or an https address elsewhere. */
export const companyForm = form({
  name: text('Nome é requerido'),
  title: text('Título é requerido'),
  cnpj: optional(cnpj()),
  active: v.optional(flag()),
  primary_color: color('Cor Primária é requerida'),
  secondary_color: color('Cor Secundária é requerida'),
  tertiary_color: optional(color()),
  logo_url: text('Logo URL é requerido', URL_LENGTH),
  login_logo_url: optionalText(URL_LENGTH),
  menu_logo_url: optionalText(URL_LENGTH),
  main_address_id: optionalId(),
});

export const companies = {
  branding: endpoint({
    method: 'GET',
    path: 'companies/1',
    summary: 'Read the own company: whole with companies.show, otherwise its branding alone',
    access: 'public',
    response: v.union([company, branding]),
  }),
  ...crud({
    path: 'companies',
    noun: 'companies',
    access: 'companies',
    record: company,
    form: companyForm,
    query: listQuery(['name', 'title', 'cnpj', 'active', 'id'], { active: v.optional(flag()) }),
    picker: v.object({ ...reference.entries, active: bit }),
  }),
};
