import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { readBibliography } from '../../api/features/bibliography/readFile.ts';
import { formatName, splitAuthors } from '../../api/features/works/authors.ts';

const read = (content, encoding?) => readBibliography(Buffer.from(content), encoding);
const worksIn = async (content, encoding?) => (await read(content, encoding)).works;
const titlesIn = async (content) => (await worksIn(content)).map(({ title }) => title);
const bylineOf = ({ authors }) => authors.map(formatName).join('; ');

describe('authors', () => {
  test.each([
    ['Amrani, K.N., Belkacem, S.', 'Amrani, K.N.; Belkacem, S.'],
    ['Amrani K.N., Belkacem S.', 'Amrani, K.N.; Belkacem, S.'],
    ['Amrani K.N.; El Karoui I.; Lee K.-H.', 'Amrani, K.N.; El Karoui, I.; Lee, K.-H.'],
    ['Amrani, KN; Aït Saïd, Y; ', 'Amrani, KN; Aït Saïd, Y'],
    ['K Amrani, S Belkacem', 'Amrani, K; Belkacem, S'],
    ['Ould Ali, Samira B', 'Ould Ali, Samira B'],
    ['Samira Ben Ali and Karim Amrani', 'Ben Ali, Samira; Amrani, Karim'],
    ['Samira Haddad, Karim Amrani, Nadia Kaci', 'Haddad, Samira; Amrani, Karim; Kaci, Nadia'],
    ['BEN ALI Samira', 'BEN ALI, Samira'],
    ['Smith J., Jr., Amrani K.', 'Smith, J.; Amrani, K.'],
    ['حداد، سميرة؛ رشيد بن سالم', 'حداد, سميرة; بن سالم, رشيد'],
    ['[No author name available]', ''],
  ])('%s', (written, byline) => {
    expect(bylineOf({ authors: splitAuthors(written) })).toBe(byline);
  });
});

describe('BibTeX', () => {
  test.each(['', 'Ben Ali2020', 'André2007', "M'hamed2020"])(
    'reads an entry keyed "%s", and the next',
    async (key) => {
      expect(await titlesIn(`@article{${key},\n title={One}}\n@book{b, title={Two}}`)).toEqual([
        'One',
        'Two',
      ]);
    },
  );

  test.each([
    [String.raw`Bena{\"\i}ssa, K. and Haddad,` + '\n   Samira', 'Benaïssa, K.; Haddad, Samira'],
    [String.raw`C{\^o}t\'{e}, L{\'e}a and van der Berg, J.`, 'Côté, Léa; van der Berg, J.'],
    ['{Groupe Eau and Sol} and Amrani K.', 'Groupe Eau and Sol; Amrani, K.'],
    ['Amrani, K.N., Belkacem, S.', 'Amrani, K.N.; Belkacem, S.'],
    ['حداد، سميرة', 'حداد, سميرة'],
  ])('reads the authors %s', async (written, byline) => {
    expect(bylineOf((await worksIn(`@article{a, title={T}, author={${written}}}`))[0])).toBe(
      byline,
    );
  });

  test('keeps the case and the signs of a title', async () => {
    expect(
      await titlesIn(
        String.raw`@article{a, TITLE={{Saving 50% of R&D in \emph{Oran}: US$5, pH<7}}}`,
      ),
    ).toEqual(['Saving 50% of R&D in Oran: US$5, pH<7']);
  });

  test('reports a broken entry by its line and reads the rest', async () => {
    const { works, errors } = await read(
      '@article{a, title={One}}\n\n@article{b, title={Two {x}, year=2020}\n@article{c, title={Three} year=2020}\n@article{d, title="Four"}',
    );
    expect(works.map(({ title }) => title)).toEqual(['One', 'Four']);
    expect(errors.map(({ line }) => line)).toEqual([3, 4]);
  });

  test('reads macros, BibLaTeX names, parents and the odd fields of Scopus', async () => {
    const [article, paper] = await worksIn(`@string{rdl = "Revue des langues"} @comment{none}
      @article{a, title={One}, journaltitle=rdl, date={2021-05}, pages={3--9}, issn={20000014}, doi={10.5555/A\\_b}, author={Kaci, N. and others},
        funding_text 1={Mail someone@example.org}}
      @inproceedings{b, title={Two}, crossref={c}}
      @proceedings{c, title={Actes}, year=2019}`);
    expect(article).toMatchObject({
      venue: 'Revue des langues',
      year: 2021,
      pages: '3-9',
      issns: ['2000-0014'],
      doi: '10.5555/a_b',
      more_authors: true,
    });
    expect(paper).toMatchObject({ kind: 'communication', venue: 'Actes', year: 2019 });
  });
});

describe('one work, in every format', () => {
  const RIS =
    'TY  - JOUR\nAU  - Aït Saïd, Y.\nAU  - Kaci, N.\nTI  - Étude des\n  parlers\nPY  - 2021///\nT2  - Revue\nSP  - 3\nEP  - 9\nER  - \n';
  const TABS =
    'PT\tAU\tTI\tAB\tSO\tBP\tEP\tPY\nJ\tAït Saïd, Y.; Kaci, N.\tÉtude des parlers\t"Open quote\tRevue\t3\t9\t2021\t\n';
  const SCOPUS =
    'Authors,Title,Year,Source title,Page start,Page end,Document Type\n"Aït Saïd Y., Kaci N.",Étude des parlers,2021,Revue,3,9,Article\n';

  test.each([
    ['RIS with a byte-order mark', `\ufeff${RIS}`],
    ['RIS from Windows', RIS.replaceAll('\n', '\r\n')],
    ['RIS without its last line', RIS.replace('ER  - \n', '')],
    [
      'Web of Science text',
      'FN Export\nVR 1.0\nPT J\nAU Aït Saïd, Y.\n   Kaci, N.\nTI Étude des\n   parlers\nSO Revue\nDT Article\nPY 2021\nBP 3\nEP 9\nER\n\nEF',
    ],
    ['Web of Science rows that end with a tab', TABS],
    ['Web of Science in UTF-16', iconv.encode(TABS, 'utf16le', { addBOM: true })],
    ['old Scopus', SCOPUS],
    [
      'Scopus saved with semicolons under a title',
      'Mes articles;;\n\nAUTHORS;TITLE;YEAR;Source title;Pages\nAït Saïd Y., Kaci N.; Étude des parlers ;٢٠٢١;Revue;3–9\n;;;;\n',
    ],
    [
      'Scopus with an extra funding column',
      'Authors,Title,Funding Text 1,Year,Source title,Pages,EID\n"Aït Saïd Y., Kaci N.",Étude des parlers,a,b,2021,Revue,3-9,2-s2.0-1\n',
    ],
    [
      'new Scopus',
      '"Authors","Author full names","Title","Year","Source title","Pages"\n"X Y.","Aït Saïd, Y. (5720213875); Kaci, N. (7402220509)","Étude des parlers","2021","Revue","3-9"',
    ],
    [
      'Google Scholar',
      '\ufeffAuthors,Title,Publication,Volume,Number,Pages,Year,Publisher\r\n"Aït Saïd, Y.; Kaci, N.; ",Étude des parlers,Revue,,,3-9,2021,\r\n',
    ],
  ])('%s', async (_, content) => {
    const works = await worksIn(content);
    expect(works).toMatchObject([
      { kind: 'article', title: 'Étude des parlers', year: 2021, venue: 'Revue', pages: '3-9' },
    ]);
    expect(bylineOf(works[0])).toBe('Aït Saïd, Y.; Kaci, N.');
  });

  test('in the encoding that the user chooses', async () => {
    expect(
      await worksIn(
        iconv.encode('@book{a, title={لهجات الجزائر}}', 'windows-1256'),
        'windows-1256',
      ),
    ).toMatchObject([{ title: 'لهجات الجزائر' }]);
  });
});

test('a row without a title is reported by its number', async () => {
  expect(await read('Authors,Title\nKaci N.,\nKaci N.,Two')).toMatchObject({
    works: [{ title: 'Two' }],
    errors: [{ line: 2 }],
  });
});

test('a file of another kind, or past the limit, is refused with the cause', async () => {
  await expect(read('Dear colleague,\nhere is my list.')).rejects.toThrow('BibTeX');
  await expect(read('%PDF-1.7\n')).rejects.toMatchObject({
    status: 400,
    problems: { file: { en: expect.stringContaining('BibTeX') } },
  });
  await expect(read('@misc{a, title={T}}\n'.repeat(2001))).rejects.toThrow('2000');
});

test('text that went through a word processor is read the same', async () => {
  const [bibtex] = await worksIn(
    '@book{a, title={T}, author={Kaci, N.\u00a0and\u00a0Amrani, K.}}',
    'UTF-8',
  );
  expect(bylineOf(bibtex)).toBe('Kaci, N.; Amrani, K.');
  expect(await worksIn('TY  - JOUR\nTI  – One\nER  - ', 'UTF-8')).toMatchObject([{ title: 'One' }]);
});

test('a large collaboration keeps every author, in order', async () => {
  const names = Array.from({ length: 900 }, (_, at) => `Author${at}, N.`);
  const [work] = await worksIn(`@article{a, title={T}, author={${names.join(' and ')}}}`);
  expect(work.authors.map(formatName)).toEqual(names);
});

test.each([
  ['RIS', `TY  - JOUR\n${'AU  - Kaci, N.\n'.repeat(50_001)}`],
  ['BibTeX', `@article{a, author={${'Kaci, N. and '.repeat(50_001)}X}}`],
  ['a table', `Authors,Title\n"${'Kaci, N.; '.repeat(50_001)}",T`],
])('too many authors in %s are refused', async (_, content) => {
  await expect(read(content)).rejects.toThrow('50000');
});
