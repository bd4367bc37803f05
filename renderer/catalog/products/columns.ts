import type { Column } from '@renderer/ui/list/data-table';
import type { Product } from '@shared/api/catalog/products';
import { formatNcm } from '@shared/domain/ncm';

export const PRODUCT_COLUMNS = {
  provider: {
    header: 'Fabricante',
    sort: 'provider',
    width: '18%',
    cell: (product) => product.provider?.name,
  },
  name: { header: 'Nome', sort: 'name', kind: 'main', cell: (product) => product.name },
  description: {
    header: 'Descrição',
    sort: 'description',
    width: '22%',
    cell: (product) => product.description,
  },
  ncm: { header: 'NCM', sort: 'ncm', width: 110, kind: 'figures', cell: ({ ncm }) => ncm && formatNcm(ncm) },
  sku: { header: 'SKU', sort: 'sku', width: 100, cell: (product) => product.sku },
  partNumber: {
    header: 'Part Number',
    sort: 'part_number',
    width: 136,
    cell: (product) => product.part_number,
  },
} satisfies Record<string, Column<Product>>;
