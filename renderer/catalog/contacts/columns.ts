import type { Column } from '@renderer/ui/list/data-table';
import type { Contact } from '@shared/api/catalog/contacts';

export const CONTACT_COLUMNS = {
  name: { header: 'Nome', sort: 'display_name', cell: (contact) => contact.display_name },
  email: { header: 'E-Mail', sort: 'email', cell: (contact) => contact.email },
  phone: { header: 'Telefone Principal', width: 150, cell: (contact) => contact.phone_main },
  mobile: { header: 'Telefone Celular', width: 150, cell: (contact) => contact.phone_mobile },
  notes: { header: 'Notas', cell: (contact) => contact.notes },
} satisfies Record<string, Column<Contact>>;
