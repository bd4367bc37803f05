import type { RoleSlug } from '@shared/permissions';
import type { Expectation } from './expectation';

const IMPORTERS: RoleSlug[] = ['admin', 'manager', 'consultant', 'sales', 'finance'];

export const allowed: Expectation = {
  'GET imports': IMPORTERS,
  'POST imports': IMPORTERS,
  'GET imports/:id': IMPORTERS,
  'POST imports/:id/preview': IMPORTERS,
  'POST imports/:id/confirm': IMPORTERS,
  'POST imports/:id/cancel': IMPORTERS,
  'GET imports/:id/undo': IMPORTERS,
  'POST imports/:id/undo': IMPORTERS,
  'GET imports/:id/refused': IMPORTERS,
};
