// The calls and routes of the specification, which any client or server of it may count on.
const words = (text: string) => text.trim().split(/\s+/);

/** Each is listed, created, read, changed and removed. */
const RESOURCES = words(`
  activities activities/type projects clients addresses contacts users teams account-managers companies
  files providers provider/types products product/modules payment-methods tickets contracts expenses
  expense/types opportunities opportunity/:id/quote/:id/items opportunity/:id/itens leads sales
  sale/:id/items service/orders finance/accounts finance/account/types finance/sub-categories
  finance/categories`);

const PATHS_BY_METHODS = {
  DELETE: `
    ticket/:id/executors/:id ticket/:id/teams/:id tickets/:id/attachments/:id opportunity/:id/quotes/:id
    opportunity/:id/participants/:id opportunity/:id/mappings/:id service-orders/:id/participants/:id`,
  GET: `
    auth/roles me me/timer activities/bank activities/per-user projects/status projects/:id/status-logs
    email-texts pdf-templates provider-types licenses/:id/data tickets/status ticket/priorities
    tickets-report report/tickets/pdf contract/types expense-centers opportunity/status opportunity/board
    opportunity/:id/history/status opportunity/quote/item/types opportunity/participant/types lead/status
    sale/status sale/:id/service-orders service/order/status service-order/participant/types
    service-order/:id/items/:id service-orders/:id/email-text`,
  'GET DELETE': 'licenses/:id',
  'GET POST': `
    licenses tickets/:id/interactions ticket/:id/executors ticket/:id/teams opportunity/:id/quotes
    opportunity/:id/participants opportunity/:id/interactions opportunity/:id/mappings
    service-orders/:id/participants service-order/:id/attachments service-order/:id/items
    service-order/:id/interactions`,
  'GET PUT': 'email-texts/:id pdf-templates/:id service/orders/participant/:id',
  PATCH: 'projects/:id/status service-order/:id/status',
  POST: `
    auth/login auth/logout activities/report tickets/:id/attachments expenses/report
    opportunity/:id/mappings/:id/attach integration/salesforce/sync/clients
    integration/salesforce/sync/opportunities`,
  PUT: 'me/edit',
  'PUT PATCH': 'opportunity/:id/status',
};

const calls = (methods: string, path: string) => words(methods).map((method) => `${method} ${path}`);

export const SPECIFIED_CALLS = [
  ...RESOURCES.flatMap((path) => [...calls('GET POST', path), ...calls('GET PUT DELETE', `${path}/:id`)]),
  ...Object.entries(PATHS_BY_METHODS).flatMap(([methods, paths]) =>
    words(paths).flatMap((path) => calls(methods, path)),
  ),
];

/** Each has a list, a new record's form, a record's page and its form. */
const RESOURCE_ROUTES = words(`
  /activitytype /projects /clients /users /teams /managers /companies /providers /provider-types /products
  /product/modules /payment /tickets /contracts /expenses /opportunity /leads /sales /orders
  /finance/accounts /finance/categories`);

const OTHER_ROUTES = words(`
  /profile /timer /activities /activities/:id/show /activities/:id/edit /activities/dashboard
  /activities/per-user /activities-consolidated /activities-bank /contacts /contact/create /mails
  /mails/:id/show /mails/:id/edit /pdf /pdf/:id/show /pdf/:id/edit /product/modules/:id /licenses
  /licenses/create /licenses/:id/show /tickets/:id /tickets-report /expenses-activity /expense-types
  /expense-type/create /expense-type/:id/show /expense-type/:id/edit /opportunity/kanban
  /finances-accounts/types`);

/** The screens inside the frame: all but `/`, `/login`, `/recover-password` and `/404`. */
export const SPECIFIED_ROUTES = [
  ...RESOURCE_ROUTES.flatMap((path) => [path, `${path}/create`, `${path}/:id/show`, `${path}/:id/edit`]),
  ...OTHER_ROUTES,
];
