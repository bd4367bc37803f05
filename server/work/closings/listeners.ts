import type { Listeners } from '../../core/scope';
import { closingStep } from './step';

export const listeners: Listeners = { steps: { closing: closingStep, 'closing-with-earlier': closingStep } };
