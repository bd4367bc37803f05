// The fields of imported contracts, and of open receivables and payables.

export const CONTRACT_FIELDS = {
  client: { label: 'Cliente', required: true },
  client_tax_id: { label: 'CNPJ do cliente', required: false },
  type: { label: 'Tipo', required: false },
  product: { label: 'Produto', required: false },
  start_date: { label: 'Início', required: true },
  end_date: { label: 'Fim', required: false },
  months: { label: 'Prazo em meses', required: false },
  period: { label: 'Periodicidade', required: false },
  hours: { label: 'Horas do ciclo', required: false },
  fee: { label: 'Valor do ciclo', required: false },
  overage_rate: { label: 'Hora excedente', required: false },
  status: { label: 'Situação', required: false },
} as const;

const billFields = (party: string) =>
  ({
    party: { label: party, required: false },
    party_tax_id: { label: 'CNPJ ou CPF', required: false },
    description: { label: 'Descrição', required: false },
    document: { label: 'Documento', required: false },
    installment: { label: 'Parcela', required: false },
    due_date: { label: 'Vencimento', required: true },
    amount: { label: 'Valor', required: true },
    paid: { label: 'Valor já pago', required: false },
    open: { label: 'Valor em aberto', required: false },
    paid_on: { label: 'Data do pagamento', required: false },
    status: { label: 'Situação', required: false },
    direction: { label: 'A pagar ou a receber', required: false },
    category: { label: 'Categoria', required: false },
    account: { label: 'Conta', required: false },
    notes: { label: 'Notas', required: false },
  }) as const;

export const RECEIVABLE_FIELDS = billFields('Cliente');
export const PAYABLE_FIELDS = billFields('Fornecedor');
