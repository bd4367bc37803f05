import type { Listeners } from '../../core/scope';
import { mergeHours } from './moving';
import { chargingStep, slicingStep, weighingStep } from './steps';

export const listeners: Listeners = {
  clientsMerging: (scope, duplicate, kept) => mergeHours(scope, duplicate.id, kept.id),
  steps: { slicing: slicingStep, charging: chargingStep, weighing: weighingStep },
};
