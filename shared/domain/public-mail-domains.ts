/** Providers that have an address in many countries, such as `hotmail.com.br` and `yahoo.es`. */
const WORLDWIDE = /^(hotmail|outlook|live|yahoo|aol|gmx|yandex)\.(com|net|[a-z]{2}|com?\.[a-z]{2})$/;

const OTHERS = new Set(
  `gmail.com gmail.com.br googlemail.com msn.com ymail.com rocketmail.com icloud.com me.com mac.com mail.com
  proton.me protonmail.com pm.me tuta.com tutanota.com zoho.com zohomail.com fastmail.com mail.ru qq.com
  uol.com.br bol.com.br terra.com.br ig.com.br globo.com globomail.com r7.com oi.com.br zipmail.com.br
  ibest.com.br itelefonica.com.br superig.com.br brturbo.com.br pop.com.br click21.com.br sapo.pt`.split(
    /\s+/,
  ),
);

/** Anyone can have an address there, so it says nothing of whom they work for. Takes lower case. */
export const isPublicMailDomain = (domain: string): boolean => WORLDWIDE.test(domain) || OTHERS.has(domain);
