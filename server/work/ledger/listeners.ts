import type { Listeners } from '../../core/scope';
import { mergeHours } from './moving';

export const listeners: Listeners = {
  clientsMerging: (scope, duplicate, kept) => mergeHours(scope, duplicate.id, kept.id),
};
