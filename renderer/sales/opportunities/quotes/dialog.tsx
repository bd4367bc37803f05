import { Button, Text } from '@mantine/core';
import { useCan } from '@renderer/stores/access';
import { useQuery } from '@renderer/stores/queries';
import { confirm } from '@renderer/ui/confirm';
import { Dialog } from '@renderer/ui/dialog';
import { FieldRow } from '@renderer/ui/form/form';
import { FormModal } from '@renderer/ui/form/form-modal';
import { useForm } from '@renderer/ui/form/use-form';
import { TextField } from '@renderer/ui/inputs/text';
import { notify } from '@renderer/ui/notify';
import { NO_RESULTS, Pending } from '@renderer/ui/states';
import {
  INITIAL_TAXES,
  quoteDefaults,
  quoteForm,
  quoteItems,
  quotes,
  type DefaultTaxes,
  type Quote,
  type QuoteItem,
} from '@shared/api/sales/quotes';
import { IconPlus } from '@tabler/icons-react';
import { useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { ProviderPicker } from '../../../catalog/providers/picker';
import { cellsOf, itemFaults, itemOf, newItem, type QuoteDraft } from './draft';
import classes from './grid.module.css';
import { ItemRow } from './item-row';
import { saveItems } from './save-items';
import { QuoteTotals } from './totals';

export interface OpenQuote {
  quote: Quote;
  items: QuoteItem[];
}

const FIRST_KEY = -1;

function draftOf(stored: OpenQuote | undefined, taxes: DefaultTaxes): QuoteDraft {
  if (!stored)
    return { code: '', provider_id: null, keys: [FIRST_KEY], ...cellsOf(FIRST_KEY, newItem(taxes)) };
  const { quote, items } = stored;
  const draft = { code: quote.code, provider_id: quote.provider_id, keys: items.map(({ id }) => id) };
  for (const item of items) Object.assign(draft, cellsOf(item.id, item));
  return draft;
}

interface QuoteDialogProps {
  opportunityId: number;
  stored?: OpenQuote;
  onClose: () => void;
}

function QuoteForm({
  opportunityId,
  stored,
  taxes,
  onClose,
}: QuoteDialogProps & { taxes: DefaultTaxes }): ReactNode {
  const mayEdit = useCan(quoteItems.update);
  const footer = useRef<HTMLDivElement>(null);
  const lastKey = useRef(FIRST_KEY);
  const form = useForm({
    schema: quoteForm,
    initial: draftOf(stored, taxes),
    check: itemFaults,
    submit: (valid, writer): Promise<void> =>
      writer.together(async () => {
        const body = { ...valid, opportunity_id: opportunityId };
        const { id: quoteId } =
          stored?.quote ?? (await writer.save(quotes, body, { params: { opportunityId } }));
        const everyKey = Array.from({ length: -lastKey.current }, (_, count) => FIRST_KEY - count);
        await saveItems(
          writer,
          { opportunityId, quoteId },
          { stored: stored?.items ?? [], draft: form.values, everyKey },
        );
      }),
    onSaved: () => {
      notify('success', stored ? 'Cotação Atualizada' : 'Cotação Criada');
      onClose();
    },
  });
  const keys = form.values.keys ?? [];
  const items = keys.map((key) => itemOf(form.values, key));

  function addItem(): void {
    const key = (lastKey.current = Math.min(lastKey.current, ...keys) - 1);
    const item_currency = items.at(-1)?.item_currency ?? 'BRL';
    flushSync(() =>
      form.set({ keys: [...keys, key], ...cellsOf(key, { ...newItem(taxes), item_currency }) }),
    );
    footer.current?.previousElementSibling?.querySelector('input')?.focus();
  }

  async function removeItem(key: number): Promise<void> {
    const question = { title: 'Deseja remover este item?', detail: 'Ele sai da cotação quando você salvar.' };
    const isBlank = key < 0 && !itemOf(form.values, key).description;
    if (!isBlank && !(await confirm({ ...question, confirm: 'Remover', danger: true }))) return;
    form.set({ keys: keys.filter((other) => other !== key) });
    footer.current?.querySelector('button')?.focus();
  }

  return (
    <FormModal
      form={form}
      title={stored ? `Cotação ${stored.quote.code}` : 'Nova Cotação'}
      submitLabel={stored ? 'Salvar' : 'Criar'}
      submitDisabled={!mayEdit}
      width={1080}
      onClose={onClose}
    >
      {!stored && (
        <FieldRow>
          <TextField label="Código" {...form.field('code')} />
          <ProviderPicker
            label="Fornecedor da cotação"
            only="accept_quote"
            placeholder="Entre os que aceitam cotações"
            {...form.field('provider_id')}
          />
        </FieldRow>
      )}
      {keys.length === 0 && <Text c="var(--muted)">{NO_RESULTS}</Text>}
      {keys.map((key, index) => (
        <ItemRow
          key={key}
          form={form}
          rowKey={key}
          name={`Item ${index + 1}`}
          disabled={!mayEdit}
          onRemove={() => void removeItem(key)}
        />
      ))}
      <div ref={footer} className={classes.footer}>
        {mayEdit && (
          <Button
            variant="default"
            leftSection={<IconPlus size={15} />}
            disabled={form.saving}
            onClick={addItem}
          >
            Adicionar item
          </Button>
        )}
        {keys.length > 0 && <QuoteTotals items={items} />}
      </div>
    </FormModal>
  );
}

export function QuoteDialog(props: QuoteDialogProps): ReactNode {
  const hasSettings = useCan(quoteDefaults.show);
  const query = useQuery(quoteDefaults.show, hasSettings ? {} : null);
  const taxes = hasSettings ? query.data : INITIAL_TAXES;
  if (taxes) return <QuoteForm {...props} taxes={taxes} />;
  return (
    <Dialog title="Cotação" width={1080} onClose={props.onClose}>
      <Pending query={query} />
    </Dialog>
  );
}
