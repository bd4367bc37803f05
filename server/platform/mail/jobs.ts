import type { Job } from '../../core/jobs';
import { deliverDueMail } from './delivery';
import { MAIL_JOB } from './queue';

export const jobs: Job[] = [{ name: MAIL_JOB, everySeconds: 30, run: deliverDueMail }];
