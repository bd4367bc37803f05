import { expect, test } from 'vitest';
import {
  automaticKind,
  failsAuthentication,
  isFromList,
  namesTitle,
  taggedTicket,
  withoutPrefixes,
} from './rules';

const headers = (values: object) => new Map<string, string>(Object.entries(values));

test.each([
  { 'auto-submitted': 'Auto-Replied' },
  { 'return-path': '<>' },
  { precedence: 'bulk' },
  { 'x-autoreply': 'yes' },
  { 'content-type': 'multipart/report; report-type=delivery-status' },
])('%j is automatic', (values) => {
  expect(automaticKind(headers(values), 'bia@example.com')).toBe('other');
});

test('a person on a list is not automatic, and a mailer daemon is', () => {
  const list = headers({ 'auto-submitted': 'no', 'return-path': '<bia@example.com>', 'list-id': 'ti' });
  expect([automaticKind(list, 'bia@example.com'), isFromList(list)]).toEqual([null, true]);
  expect(automaticKind(headers({}), 'MAILER-DAEMON@example.com')).toBe('other');
});

test('subjects lose their stacked prefixes and give their tag', () => {
  expect(withoutPrefixes('RES: ENC: Re:FW: Reserva: sala')).toBe('Reserva: sala');
  expect(['RE: [#12] a', 'pedido #12', '[#99999999999]'].map(taggedTicket)).toEqual([12, null, null]);
});

test('an alert is told from a bounce that is marked the same way', () => {
  const marked = headers({ 'auto-submitted': 'auto-generated', precedence: 'bulk' });
  expect(automaticKind(marked, 'zabbix@example.com')).toBe('alert');
  expect(automaticKind(marked, 'mailer-daemon@example.com')).toBe('other');
});

test.each([
  ['mx.example; spf=pass; dkim=pass; DMARC=Fail (p=none)', true],
  ['spf=fail (sender; dkim=pass) smtp.mailfrom=a.example;\r\n dkim=none;dmarc=none action=none', true],
  ['mx.example; spf=fail; dkim=fail; dkim=pass', false],
  ['mx.example; spf=fail; dmarc=pass', false],
  ['mx.example; spf=pass smtp.mailfrom="a;dmarc=fail"@a.example', false],
  ['', false],
])('the results %j fail: %s', (results, fails) => {
  expect(failsAuthentication(headers({ 'authentication-results': results }))).toBe(fails);
});

test('a tagged subject names a title whatever its prefixes, case and accents', () => {
  const subjects = ['RES: [#1] ENC: balanca  parada', 'Balança parada [#1]', '[#1]', 'Pedido [#1] errado'];
  expect(subjects.map((subject) => namesTitle(subject, 'Balança parada'))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});
