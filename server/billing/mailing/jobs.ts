import { MINUTE } from '@shared/domain/time';
import type { Job } from '../../core/jobs';
import { LETTERS_JOB } from '../letters/changes';
import { prepareLetters } from './prepare';

export const jobs: Job[] = [{ name: LETTERS_JOB, everySeconds: MINUTE, run: prepareLetters }];
