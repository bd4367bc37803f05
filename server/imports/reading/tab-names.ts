// What the names of tabs that are read together say: each one's month, its person, or both.
import { fold } from '@shared/domain/search';
import { monthNumber } from './moments';
import { MONTH_NAME, readMonth, type Titles } from './titles';

const MONTH = new RegExp(`^(${MONTH_NAME})$`);
const GENERIC = /^(plan|planilha|sheet|folha|pagina|aba|tabela|semana|sem|quinzena|horas|ponto|mes|copia)$/;
const FILLER = /^(?:d[aeo]s?|a|ate)(?: |$)|(?: d[aeo]s?| a| ate)$/gi;

const wordsOf = (name: string): string[] => name.normalize().match(/[\p{L}']+/gu) ?? [];
const isMonthWord = (word: string): boolean => MONTH.test(fold(word));

export function readTabNames(names: string[]): Titles[] {
  // "Marco" is a month beside "Abril", and a person beside "Ana".
  const namesMonths = names.filter((name) => wordsOf(name).some(isMonthWord)).length > 1;
  const tabs = names.map((name) => {
    const titles = readMonth(name);
    const words = wordsOf(name).filter((word) => !GENERIC.test(fold(word)));
    const at = titles.month || namesMonths ? words.findLastIndex(isMonthWord) : -1;
    const [month] = at < 0 ? [] : words.splice(at, 1);
    if (month) titles.month ??= Number(monthNumber(fold(month).slice(0, 3)));
    const rest = words.join(' ');
    return { name, titles, rest: rest.replaceAll(FILLER, '') };
  });
  // What sets the tabs apart besides the month is taken for a person, whom the review then finds or asks about.
  const namesPeople = new Set(tabs.map(({ rest }) => fold(rest))).size > 1;
  return tabs.map(({ name, titles, rest }) =>
    namesPeople && (rest || !titles.month) ? { ...titles, person: rest || name } : titles,
  );
}
