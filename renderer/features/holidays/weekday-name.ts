import { weekday, type Day } from '@shared/domain/calendar';

const NAMES = ['Domingo', 'Segunda', 'Terça', 'Quarta', 'Quinta', 'Sexta', 'Sábado'];

export const weekdayName = (day: Day): string => NAMES[weekday(day)] ?? '';
