// The names that people and programs give to the columns of contracts, receivables and payables. Best name first.

const TAX_ID = 'cnpj, cnpj/cpf, cpf/cnpj, cnpj ou cpf, cpf ou cnpj, cpf';
const STATUS = 'situação, status';

export const CONTRACT_NAMES = {
  client: 'cliente, nome do cliente, razão social, contratante, empresa, client, customer, nome',
  client_tax_id: `cnpj do cliente, ${TAX_ID}`,
  type: 'tipo de contrato, tipo, serviço, type',
  product: 'produto, product',
  start_date:
    'data de início, início, início da vigência, início do contrato, vigência início, vigência inicial, data inicial, start date, start, de',
  end_date:
    'data de fim, fim, término, data de término, fim da vigência, término da vigência, fim do contrato, vigência fim, vigência final, data final, válido até, end date, end, até, vencimento do contrato, validade, vigência, vencimento',
  months: 'prazo em meses, prazo (meses), vigência (meses), duração (meses), meses, prazo',
  period: 'periodicidade, ciclo, recorrência, frequência, cobrança, period',
  hours:
    'horas do ciclo, quantidade de horas, qtd horas, horas contratadas, horas mensais, horas por mês, horas/mês, franquia, franquia de horas, franquia (h), horas incluídas, horas inclusas, horas, hours',
  fee: 'valor do ciclo, valor mensal, valor mensal (R$), mensalidade, mensalidade (R$), valor da mensalidade, valor por mês, valor/mês, monthly fee, fee, valor, valor (R$), preço',
  overage_rate:
    'hora excedente, hora excedente (R$), valor da hora excedente, excedente, hora adicional, valor da hora adicional, hora extra, valor da hora extra, overage rate, valor da hora',
  status: `${STATUS}, ativo`,
};

/** A sheet may have both "A receber" and "A pagar", so each kind knows only its own. */
const billNames = (party: string, synonyms: string, toDo: string) => ({
  party: `${party}, nome do ${party}, cliente/fornecedor, fornecedor/cliente, razão social, ${synonyms}, empresa, nome`,
  party_tax_id: `cnpj do ${party}, ${TAX_ID}`,
  description: 'descrição, histórico, referente a, referência, description',
  document:
    'documento, nº do documento, número do documento, nº doc, doc, nota fiscal, nº da nota, nf, nº nf, nfs-e, fatura, título, duplicata, número, invoice',
  installment: 'parcela, nº da parcela, parc',
  due_date:
    'vencimento, data de vencimento, dt vencimento, dt venc, data venc, vencto, venc, vence em, due date',
  amount: `valor líquido, valor da parcela, valor, valor (R$), valor do título, valor original, valor da conta, valor ${toDo}, valor total, total, amount`,
  paid: 'valor já pago, valor pago, valor recebido, valor pago (R$), valor recebido (R$), valor baixado, pago, recebido, paid',
  open: `valor em aberto, valor em aberto (R$), saldo em aberto, em aberto, saldo devedor, saldo ${toDo}, valor ${toDo}, ${toDo}, saldo`,
  paid_on:
    'data do pagamento, data do recebimento, data da baixa, pago em, recebido em, dt pagamento, data pgto',
  status: STATUS,
  direction: 'a pagar ou a receber, pagar/receber, receita/despesa, tipo, natureza',
  category: 'categoria, plano de contas, category',
  account: 'conta bancária, conta corrente, conta financeira, conta, banco',
  notes: 'notas, observações, observação, obs, notes',
});

export const RECEIVABLE_NAMES = billNames('cliente', 'sacado, pagador, customer', 'a receber');
export const PAYABLE_NAMES = billNames(
  'fornecedor',
  'favorecido, credor, beneficiário, supplier, vendor',
  'a pagar',
);
