import { PERCENT_PLACES, TAX_BASES, TAX_EFFECTS, TAX_REGIMES } from '@shared/domain/billing/words';
import { HIDDEN, type FieldWords, type Subjects } from '../platform/audit/vocabulary';

const money = (label: string): FieldWords => ({ label, kind: 'money' });
const percent = (label: string): FieldWords => ({ label, kind: 'decimal', places: PERCENT_PLACES });

const starts_on: FieldWords = { label: 'A partir de', kind: 'day' };
const month: FieldWords = { label: 'Mês', kind: 'month' };
const recipients: FieldWords = { label: 'Destinatários', kind: 'list' };
const tax_profile_id = 'Perfil de impostos';
const iss_percent = percent('ISS (%)');
const setUp = ['billing.show', 'billing.setup'] as const;

export const subjects: Subjects = {
  billing_settings: {
    name: 'Configuração do faturamento',
    access: setUp,
    fields: {
      company_id: HIDDEN,
      starts_on: { label: 'Primeiro mês faturado', kind: 'month' },
      account_id: 'Conta',
      category_id: 'Categoria',
      pix_key: 'Chave Pix',
      pix_city: 'Cidade do Pix',
      regime: { label: 'Regime', values: TAX_REGIMES },
      tax_profile_id,
    },
  },
  billing_terms: {
    name: 'Faturamento de cliente',
    access: setUp,
    fields: {
      due_day: 'Dia do vencimento',
      recipients,
      tax_profile_id,
      iss_percent,
      iss_withheld: { label: 'Retém ISS', kind: 'flag' },
      passes_expenses: { label: 'Repassa despesas', kind: 'flag' },
    },
  },
  tax_profiles: { name: 'Perfil de impostos', path: 'billing/tax-profiles', access: setUp },
  tax_rates: {
    name: 'Imposto',
    access: setUp,
    fields: {
      profile_id: tax_profile_id,
      starts_on,
      percent: percent('Alíquota (%)'),
      effect: { label: 'Efeito', values: TAX_EFFECTS },
      base: { label: 'Base', values: TAX_BASES },
      minimum: money('Dispensado até'),
      minimum_group: 'Grupo',
    },
  },
  contract_prices: {
    name: 'Preço de contrato',
    access: 'prices.show',
    fields: {
      starts_on,
      fee: money('Valor do ciclo'),
      overage_rate: money('Hora excedente'),
      carry_cycles: 'Ciclos de acúmulo',
      step_minutes: 'Arredondamento (min)',
      off_hours_percent: 'Peso fora do horário (%)',
      tax_profile_id,
    },
  },
  hourly_rates: {
    name: 'Valor da hora',
    path: 'billing/rates',
    access: 'prices.show',
    fields: { starts_on, hourly_rate: money('Valor da hora') },
  },
  typed_lines: {
    name: 'Linha avulsa de fatura',
    access: 'billing.show',
    fields: { month, amount: money('Valor'), invoice_id: HIDDEN },
  },
  tax_overrides: {
    name: 'Imposto digitado',
    access: 'billing.show',
    fields: { month, amount: money('Valor') },
  },
  invoices: {
    name: 'Fatura',
    path: 'invoices',
    access: 'billing.show',
    fields: {
      number: 'Número',
      month,
      issued_on: { label: 'Emissão', kind: 'day' },
      due_date: { label: 'Vencimento', kind: 'day' },
      client_name: HIDDEN,
      client_tax_id: HIDDEN,
      client_address: HIDDEN,
      company_name: HIDDEN,
      company_tax_id: HIDDEN,
      recipients,
      gross: money('Valor bruto'),
      net: money('Valor líquido'),
      iss_percent,
      pix: HIDDEN,
      transaction_id: 'Conta a receber',
      cancelled_at: { label: 'Cancelada em', kind: 'instant' },
      cancel_reason: 'Motivo do cancelamento',
    },
  },
};
