import { useOffers } from '@renderer/stores/access';
import { alreadyListed } from '@renderer/ui/form/doubts';
import { FieldRow } from '@renderer/ui/form/form';
import { FormPage } from '@renderer/ui/form/form-page';
import { usePrefilledId, useRecordForm } from '@renderer/ui/form/use-record-form';
import { LongTextField, TextField } from '@renderer/ui/inputs/text';
import { contactForm, contacts } from '@shared/api/catalog/contacts';
import type { ReactNode } from 'react';
import { ClientPicker } from '../clients/picker';
import { contactScreens } from './screens';

export default function ContactForm(): ReactNode {
  const hasClients = useOffers(contacts.create.body.entries.client_id);
  const clientId = usePrefilledId('client_id');
  const form = useRecordForm({
    api: contacts,
    screens: contactScreens,
    schema: contactForm,
    values: (contact) => ({
      display_name: contact?.display_name,
      email: contact?.email,
      phone_main: contact?.phone_main,
      phone_mobile: contact?.phone_mobile,
      notes: contact?.notes,
      client_id: contact?.client_id ?? clientId,
    }),
    doubts: [
      alreadyListed(
        contacts.list,
        ['display_name', 'client_id'],
        'Já existe um contato com este nome neste cliente',
      ),
    ],
    messages: { created: 'Contato Criado', updated: 'Contato Atualizado' },
    after: { create: clientId ? 'back' : 'list' },
  });
  return (
    <FormPage form={form}>
      <FieldRow>
        <TextField label="Nome" {...form.field('display_name')} />
        <TextField label="E-Mail" inputMode="email" {...form.field('email')} />
      </FieldRow>
      <FieldRow>
        <TextField label="Telefone Principal" inputMode="tel" {...form.field('phone_main')} />
        <TextField label="Telefone Celular" inputMode="tel" {...form.field('phone_mobile')} />
      </FieldRow>
      {hasClients && <ClientPicker clearable placeholder="Nenhum" {...form.field('client_id')} />}
      <LongTextField label="Notas" {...form.field('notes')} />
    </FormPage>
  );
}
