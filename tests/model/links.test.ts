import { outsideLinkOf } from 'makhbar/model';
import { expect, test } from 'vitest';

test.each([
  ['doi', '10.1002/(sici)1<2>3.0.co;2-#', 'https://doi.org/10.1002/(sici)1%3C2%3E3.0.co%3B2-%23'],
  ['orcid', '0000-0002-1825-0097', 'https://orcid.org/0000-0002-1825-0097'],
  ['email', 'amel@example.org', 'mailto:amel@example.org'],
  ['uri', 'https://example.org/?a=1', 'https://example.org/?a=1'],
  ['uri', 'see the annex', undefined],
  ['phone', '+213 21 00 00 00', undefined],
] as const)('the %s "%s" leads to %s', (format, text, link) => {
  expect(outsideLinkOf({ format }, text)).toBe(link);
});
