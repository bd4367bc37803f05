import { MINUTE } from '@shared/domain/time';
import type { Job } from '../../core/jobs';
import { postDueReminders } from './reminders';

export const jobs: Job[] = [{ name: 'invoice-reminders', everySeconds: 15 * MINUTE, run: postDueReminders }];
