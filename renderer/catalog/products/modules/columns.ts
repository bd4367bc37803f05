import { formatMoment } from '@renderer/stores/clock';
import type { Column } from '@renderer/ui/list/data-table';
import type { ProductModule } from '@shared/api/catalog/product-modules';

export const MODULE_COLUMNS = {
  product: { header: 'Produto', sort: 'product', cell: (module) => module.product.name },
  name: { header: 'Módulo', sort: 'name', kind: 'main', cell: (module) => module.name },
  created: {
    header: 'Criado em',
    sort: 'created_at',
    width: 152,
    kind: 'figures',
    cell: (module) => formatMoment(module.created_at),
  },
} satisfies Record<string, Column<ProductModule>>;
