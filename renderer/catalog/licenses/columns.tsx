import type { Column } from '@renderer/ui/list/data-table';
import type { License } from '@shared/api/catalog/licenses';
import { formatScaled } from '@shared/domain/money';
import { formatExpiry, SituationBadge } from './expiry';

export const LICENSE_COLUMNS = {
  product: { header: 'Produto', sort: 'product', kind: 'main', cell: (license) => license.product.name },
  module: { header: 'Módulo', sort: 'module', width: '14%', cell: (license) => license.module.name },
  client: { header: 'Cliente', sort: 'client', cell: (license) => license.client.name },
  expiry: { header: 'Expiração', sort: 'expires_at', width: 108, kind: 'figures', cell: formatExpiry },
  items: {
    header: 'Qtd. Items',
    sort: 'max_itens',
    width: 108,
    kind: 'number',
    cell: (license) => formatScaled(license.max_itens, 0),
  },
  situation: { header: 'Situação', width: 184, cell: (license) => <SituationBadge license={license} /> },
} satisfies Record<string, Column<License>>;
