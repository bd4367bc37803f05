import type { Day } from '@shared/domain/calendar';
import type { RecordColumns } from './index';

interface LicenseColumns extends RecordColumns {
  product_id: number;
  module_id: number;
  client_id: number;
  expires_at: Day | null;
  max_itens: number;
  comments: string | null;
}

declare module './index' {
  interface Tables {
    product_modules: RecordColumns & { product_id: number; name: string; description: string };
    licenses: LicenseColumns;
    license_texts: { license_id: number; content: string };
  }
}
