import * as v from 'valibot';
import { branding, companies, OWN_COMPANY_ID } from '@shared/api/people/companies';
import { accessLevel } from '@shared/api/core/access';
import { releaseFiles } from '../../core/files';
import { REMOVED } from '../../core/present';
import { deleteRecord, insertRecord, lockRecord, updateRecord } from '../../core/records';
import { conflict } from '../../core/refusals';
import { route } from '../../http/route';
import { assertAddressAccess, releaseAddress } from '../../platform/addresses/access';
import { logoFileIds, withLogoColumns } from './logos';
import { listCompanies, readCompany } from './queries';

export const routes = [
  route(companies.branding, async (context) => {
    const company = await readCompany(context, OWN_COMPANY_ID);
    return accessLevel(context.actor, companies.show) === 'full' ? company : v.parse(branding, company);
  }),

  route(companies.list, (context) => listCompanies(context, context.query)),

  route(companies.show, (context) => readCompany(context, context.params.id)),

  route(companies.create, async (context) => {
    await assertAddressAccess(context, context.body.main_address_id, 'show');
    const { id } = await insertRecord(context, 'companies', await withLogoColumns(context, context.body));
    return readCompany(context, id);
  }),

  route(companies.update, async (context) => {
    const before = await lockRecord(context, 'companies', context.params.id);
    await assertAddressAccess(context, context.body.main_address_id, 'show');
    await updateRecord(context, 'companies', before.id, await withLogoColumns(context, context.body));
    await releaseFiles(context, logoFileIds(before));
    return readCompany(context, before.id);
  }),

  route(companies.remove, async (context) => {
    if (context.params.id === OWN_COMPANY_ID) {
      throw conflict('A empresa principal não pode ser removida: o aplicativo usa a marca dela.');
    }
    const company = await deleteRecord(context, 'companies', context.params.id);
    await releaseFiles(context, logoFileIds(company));
    await releaseAddress(context, company.main_address_id);
    return REMOVED;
  }),
];
