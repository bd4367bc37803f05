import * as v from 'valibot';
import { branding, companies, OWN_COMPANY_ID } from '@shared/api/companies';
import { accessLevel } from '@shared/api/core/access';
import { route } from '../../http/route';
import { listCompanies, readCompany } from './queries';

export const routes = [
  route(companies.branding, async (context) => {
    const company = await readCompany(context, OWN_COMPANY_ID);
    return accessLevel(context.actor, companies.show) === 'full' ? company : v.parse(branding, company);
  }),
  route(companies.list, (context) => listCompanies(context, context.query)),
  route(companies.show, (context) => readCompany(context, context.params.id)),
];
