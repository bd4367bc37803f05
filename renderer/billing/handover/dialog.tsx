import { Text } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { today } from '@renderer/stores/clock';
import { useQuery } from '@renderer/stores/queries';
import { FieldRow } from '@renderer/ui/form/form';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm, type Form } from '@renderer/ui/form/use-form';
import { DateField } from '@renderer/ui/inputs/dates';
import { DurationField, MoneyField } from '@renderer/ui/inputs/numbers';
import { Picker } from '@renderer/ui/inputs/picker';
import { CheckField, TextField } from '@renderer/ui/inputs/text';
import { lookupOption, useOptions } from '@renderer/ui/inputs/use-options';
import { notify } from '@renderer/ui/notify';
import { handover } from '@shared/api/billing/handover';
import { form as fields } from '@shared/api/core/fields';
import { sumsAsFigures } from '@shared/api/core/saving';
import type { Opportunity } from '@shared/api/sales/opportunities';
import { sales } from '@shared/api/sales/sales';
import { contracts, toSeconds } from '@shared/api/work/contracts';
import { sumByCurrency } from '@shared/domain/pricing';
import { amountOf, type AgreedWork } from '@shared/domain/proposal-lines';
import type { ReactNode } from 'react';
import { formatAmounts } from '../../sales/opportunities/board/amounts';
import { ClientOrNew } from '../../sales/opportunities/new-client';
import { HoursField } from '../../work/contracts/hours-field';
import { finishOf, readHandover, type HandoverValues } from './draft';

export const TITLE = 'Gerar contrato ou projeto';

const UNSETTLED = 'O que ficou em branco varia entre as linhas da proposta, ou não está em reais.';

interface HandoverDialogProps {
  opportunity: Opportunity;
  agreed: AgreedWork;
  onClose: () => void;
}

function sourceWords({ contract, project }: AgreedWork): string {
  if (!contract && !project)
    return 'Nenhuma proposta preferencial tem linhas de horas ou de mensalidade: informe os valores.';
  const hasBlank = Object.values({ ...contract, ...project }).includes(null);
  return `Os valores vêm da proposta. ${hasBlank ? UNSETTLED : ''}`;
}

export function HandoverDialog({ opportunity, agreed, onClose }: HandoverDialogProps): ReactNode {
  const { id, sale_id, client_id } = opportunity;
  const types = useOptions(contracts.types, {}, lookupOption);
  const ownSale = useQuery(
    sales.show,
    useCan(sales.show) && sale_id ? { params: { id: sale_id } } : null,
  ).data;
  const products = agreed.products.map((line) => ({ currency: line.currency, amount: amountOf(line) }));
  const offersProducts = useCan(sales.create) && products.length > 0 && !opportunity.products_sale_id;
  const initial: HandoverValues = {
    client_id,
    start_date: today(),
    invoice_email: opportunity.contact_email,
    sell_products: offersProducts,
    cancel_sale: false,
    contract: agreed.contract !== null,
    'contract.type_id': types.rows[0]?.id,
    'contract.finish_date': undefined,
    'contract.hours_qty': agreed.contract?.hours ?? 0,
    'contract.fee': agreed.contract?.fee,
    'contract.overage_rate': agreed.contract?.overage_rate,
    project: agreed.project !== null,
    'project.name': opportunity.title,
    'project.budget_seconds': agreed.project ? toSeconds(agreed.project.hours) : undefined,
    'project.hourly_rate': agreed.project?.hourly_rate,
  };
  const read = (): ReturnType<typeof readHandover> =>
    readHandover({ ...form.values, 'contract.finish_date': finish });
  const form: Form<HandoverValues> = useForm({
    schema: fields({}),
    initial,
    check: () => read().faults,
    submit: (_, { write }) =>
      write(handover, {
        params: { id },
        body: { ...read().body!, confirmed: sumsAsFigures('products', products) },
      }),
    onSaved: ({ contract_id, project_id }) => {
      const one = contract_id ? 'Contrato Criado' : 'Projeto Criado';
      notify('success', contract_id && project_id ? 'Contrato e projeto criados' : one);
      onClose();
    },
  });
  const finish = finishOf(form.values, agreed.contract?.months);
  return (
    <FormModal form={form} title={TITLE} submitLabel="Gerar" width={760} onClose={onClose}>
      <Text size="sm" c="var(--muted)">
        {sourceWords(agreed)}
      </Text>
      <FieldRow widths={[3, 1]}>
        <ClientOrNew
          company={opportunity.company_name}
          disabled={client_id !== null}
          {...form.field('client_id')}
        />
        <DateField label="Início" {...form.field('start_date')} />
      </FieldRow>
      <CheckField label="Contrato mensal" {...form.field('contract')} />
      {form.values.contract && (
        <FieldRow widths={[5, 5, 4, 5, 4]}>
          <Picker label="Tipo" {...types} {...form.field('contract.type_id')} />
          <DateField label="Fim" {...form.field('contract.finish_date')} value={finish} />
          <HoursField label="Horas por mês" {...form.field('contract.hours_qty')} />
          <MoneyField label="Valor por mês" {...form.field('contract.fee')} />
          <MoneyField label="Hora excedente" {...form.field('contract.overage_rate')} />
        </FieldRow>
      )}
      <CheckField label="Projeto faturado por hora" {...form.field('project')} />
      {form.values.project && (
        <FieldRow widths={[2, 1, 1]}>
          <TextField label="Nome do projeto" {...form.field('project.name')} />
          <DurationField doubted="," label="Orçamento em horas" {...form.field('project.budget_seconds')} />
          <MoneyField label="Valor da hora" {...form.field('project.hourly_rate')} />
        </FieldRow>
      )}
      {offersProducts && (
        <CheckField
          label={`Venda só dos produtos: ${formatAmounts(sumByCurrency(products))}`}
          {...form.field('sell_products')}
        />
      )}
      {ownSale && !ownSale.cancelled && (
        <CheckField
          label={`Cancelar a venda "${ownSale.title}"`}
          description="Um negócio é cobrado como venda ou por mês, nunca dos dois modos."
          {...form.field('cancel_sale')}
        />
      )}
      <TextField
        label="E-mail para as faturas"
        description="Só vale se o cliente ainda não tem destinatários."
        {...form.field('invoice_email')}
      />
    </FormModal>
  );
}
