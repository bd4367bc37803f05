/** The screens that each part of the guide explains, by how their paths begin. */
export const TOPICS: Record<string, string[]> = {
  'backup.md': ['/backup'],
  'banco-de-horas.md': ['/activities-bank'],
  'banco-de-horas.md#enviar-o-seu-mês': ['/month-closings'],
  'banco-de-horas.md#enviar-a-folha-à-contabilidade': ['/payroll'],
  'cadastros.md': ['/providers', '/provider-types', '/products', '/payment', '/lookups'],
  'calendario.md': ['/calendar'],
  'clientes.md': ['/clients', '/projects'],
  'clientes.md#contatos': ['/contact', '/contacts'],
  'clientes.md#gerentes-de-conta': ['/managers'],
  'contratos.md': ['/contracts'],
  'despesas.md': ['/expenses', '/expenses-activity', '/expense-type', '/expense-types'],
  'e-mail.md': ['/mail'],
  'e-mail.md#abrir-tickets-por-e-mail': ['/mailbox'],
  'empresa.md': ['/companies'],
  'empresa.md#registro-de-alterações': ['/audit-log'],
  'faturamento.md': ['/billing', '/invoices'],
  'margem.md': ['/billing/margins', '/billing/recurring', '/billing/costs'],
  'financeiro.md': ['/finance', '/finances-accounts'],
  'financeiro.md#transações': ['/transactions', '/finance/recurrences'],
  'financeiro.md#extratos-bancários': ['/finance/statements'],
  'financeiro.md#fluxo-de-caixa-e-resultado': ['/finance/cash-flow', '/finance/result'],
  'financeiro.md#reembolsos': ['/finance/reimbursements'],
  'importar.md': ['/imports'],
  'jornada.md': ['/work-policies'],
  'jornada.md#feriados': ['/holidays'],
  'jornada.md#ausências': ['/absences'],
  'jornada.md#vínculos': ['/employments'],
  'licencas.md': ['/licenses', '/product/modules'],
  'oportunidades.md': ['/opportunity', '/quotes'],
  'oportunidades.md#o-quadro': ['/opportunity/kanban'],
  'pessoas.md': ['/users', '/roles', '/teams'],
  'precos.md': [
    '/billing/settings',
    '/billing/clients',
    '/billing/rates',
    '/billing/readjustments',
    '/billing/tax-profiles',
  ],
  'prazos.md': ['/sla-policies', '/sla-report'],
  'preferencias.md': ['/preferences'],
  'primeiros-passos.md': ['/', '/login', '/setup'],
  'primeiros-passos.md#preparar-para-a-equipe': ['/checklist'],
  'primeiros-passos.md#trocar-a-sua-senha': ['/profile'],
  'primeiros-passos.md#esqueci-minha-senha': ['/recover-password'],
  'relatorios.md': ['/activities', '/activities-consolidated'],
  'relatorios.md#painel': ['/activities/dashboard'],
  'salesforce.md': ['/salesforce'],
  'semana.md': ['/week'],
  'textos.md': ['/mails', '/pdf'],
  'tickets.md#responder': ['/saved-replies'],
  'tickets.md': ['/tickets', '/tickets-report', '/ticket-notices'],
  'timer.md': ['/timer'],
  'vendas.md': ['/leads', '/sales'],
  'vendas.md#pedidos': ['/orders'],
};

const LONGEST_FIRST = Object.entries(TOPICS)
  .flatMap(([topic, paths]) => paths.map((path) => ({ topic, path })))
  .toSorted((a, b) => b.path.length - a.path.length);

/** A link from the guide's index, which is itself the answer for a screen with no page. */
export const topicOf = (pathname: string): string =>
  LONGEST_FIRST.find(({ path }) => pathname === path || pathname.startsWith(`${path}/`))?.topic ??
  'README.md';
