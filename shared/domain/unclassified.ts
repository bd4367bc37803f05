import { counted } from './counts';
import { formatExactly } from './duration';

/** "2 atividades a classificar (01:30)". */
export const describeUnclassified = ({ count, seconds }: { count: number; seconds: number }): string =>
  `${counted(count, 'atividade', 'atividades')} a classificar${seconds > 0 ? ` (${formatExactly(seconds)})` : ''}`;
