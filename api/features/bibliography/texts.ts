import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  unknownFormat: {
    fr: 'Aucune publication trouvée. Formats lus : BibTeX, RIS, Web of Science, ou un tableau avec les colonnes « Title » et « Authors » (Scopus, Google Scholar).',
    ar: 'لم يُعثر على أي منشور. الصيغ المقروءة: BibTeX وRIS وWeb of Science أو جدول فيه العمودان «Title» و«Authors» ‏(Scopus وGoogle Scholar).',
    en: 'No publication found. Formats read: BibTeX, RIS, Web of Science, or a table with "Title" and "Authors" columns (Scopus, Google Scholar).',
  },
  tooManyWorks: {
    fr: 'Ce fichier compte plus de {limit} publications : découpez-le.',
    ar: 'يتجاوز هذا الملف {limit} منشور: قسّمه إلى أجزاء.',
    en: 'This file holds more than {limit} publications: split it.',
  },
  tooManyLines: {
    fr: 'Ce fichier compte plus de {limit} lignes : découpez-le.',
    ar: 'يتجاوز هذا الملف {limit} سطر: قسّمه إلى أجزاء.',
    en: 'This file holds more than {limit} lines: split it.',
  },
  tooManyAuthors: {
    fr: 'Ce fichier compte plus de {limit} noms d’auteurs : découpez-le.',
    ar: 'يتجاوز هذا الملف {limit} اسم مؤلف: قسّمه إلى أجزاء.',
    en: 'This file holds more than {limit} author names: split it.',
  },
  brokenEntry: {
    fr: 'Entrée illisible : vérifiez ses accolades, ses guillemets et ses virgules.',
    ar: 'مدخل غير مقروء: تحقق من الأقواس وعلامات التنصيص والفواصل.',
    en: 'Unreadable entry: check its braces, quotes and commas.',
  },
  emptyEntry: { fr: 'Cette entrée est vide.', ar: 'هذا المدخل فارغ.', en: 'This entry is empty.' },
  noTitle: {
    fr: 'Cette ligne n’a pas de titre.',
    ar: 'هذا السطر بلا عنوان.',
    en: 'This row has no title.',
  },
  notAnIdentifier: {
    fr: '« {text} » n’est ni un DOI ni un identifiant ORCID valide.',
    ar: '«{text}» ليس معرّف DOI ولا معرّف ORCID صحيحًا.',
    en: '"{text}" is neither a DOI nor a valid ORCID iD.',
  },
  tooManyIdentifiers: {
    fr: 'Collez au plus {limit} DOI, ou un seul identifiant ORCID.',
    ar: 'ألصق {limit} معرّف DOI على الأكثر، أو معرّف ORCID واحدًا.',
    en: 'Paste at most {limit} DOIs, or one ORCID iD.',
  },
  ownerNotAnAuthor: {
    fr: 'Indiquez lequel des auteurs est le chercheur concerné.',
    ar: 'حدّد أيّ المؤلفين هو الباحث المعني.',
    en: 'Say which of the authors is the researcher concerned.',
  },
  fieldProblem: { fr: '{label} : {problem}', ar: '{label}: {problem}', en: '{label}: {problem}' },
  lookupFailed: {
    fr: '{text} : {reason}',
    ar: '\u2066{text}\u2069: {reason}',
    en: '{text}: {reason}',
  },
  authorsNotCompleted: {
    fr: 'Les auteurs n’ont pas pu être complétés. {reason}',
    ar: 'تعذّر استكمال أسماء المؤلفين. {reason}',
    en: 'The authors could not be filled in. {reason}',
  },
});
