import { type Text, type TextParams, defineTexts, fill } from 'makhbar/model';
import { AppError } from '../errors.ts';

export const texts = defineTexts({
  republic: {
    fr: 'République algérienne démocratique et populaire',
    ar: 'الجمهورية الجزائرية الديمقراطية الشعبية',
    en: 'People’s Democratic Republic of Algeria',
  },
  notATable: {
    fr: 'Ce fichier n’est ni un classeur .xlsx ni un CSV. Un ancien classeur .xls, un fichier .ods ou un classeur protégé par mot de passe doit d’abord être enregistré en .xlsx.',
    ar: 'هذا الملف ليس مصنف xlsx ولا ملف CSV. يجب أولًا حفظ ملفات xls وods والمصنفات المحمية بكلمة مرور بصيغة xlsx.',
    en: 'This file is neither an .xlsx workbook nor a CSV. Save an .xls, .ods or password-protected workbook as .xlsx first.',
  },
  damaged: {
    fr: 'Ce classeur est endommagé. Ouvrez-le et enregistrez-le de nouveau.',
    ar: 'هذا المصنف تالف. افتحه ثم احفظه من جديد.',
    en: 'This workbook is damaged. Open it and save it again.',
  },
  noSuchSheet: {
    fr: 'Ce classeur n’a pas de feuille « {sheet} ».',
    ar: 'لا توجد في هذا المصنف ورقة «{sheet}».',
    en: 'This workbook has no sheet "{sheet}".',
  },
  encoding: {
    fr: 'Le codage « {encoding} » n’est pas reconnu. Choisissez-en un autre ou enregistrez le fichier en UTF-8.',
    ar: 'الترميز «{encoding}» غير معروف. اختر ترميزًا آخر أو احفظ الملف بترميز UTF-8.',
    en: 'The encoding "{encoding}" is not known. Choose another, or save the file as UTF-8.',
  },
  quotes: {
    fr: 'Un guillemet est mal fermé à la ligne {row}.',
    ar: 'علامة اقتباس غير مغلقة كما يجب في السطر {row}.',
    en: 'A quote is not closed properly on row {row}.',
  },
  rowTooLarge: {
    fr: 'La ligne {row} dépasse {columns} colonnes ou {size} Mo. Un guillemet est peut-être resté ouvert.',
    ar: 'السطر {row} يتجاوز {columns} عمود أو {size} ميغابايت. ربما بقيت علامة اقتباس مفتوحة.',
    en: 'Row {row} is past {columns} columns or {size} MB. A quote may have been left open.',
  },
  tooManyRows: {
    fr: 'Ce fichier dépasse {limit} lignes. Scindez-le en plusieurs fichiers.',
    ar: 'يتجاوز هذا الملف {limit} سطر. قسّمه إلى عدة ملفات.',
    en: 'This file has more than {limit} rows. Split it into several files.',
  },
  unpackedTooLarge: {
    fr: 'Une fois décompressé, ce classeur dépasse {limit} Mo. Scindez-le en plusieurs fichiers.',
    ar: 'يتجاوز هذا المصنف {limit} ميغابايت بعد فك الضغط. قسّمه إلى عدة ملفات.',
    en: 'Unpacked, this workbook is past {limit} MB. Split it into several files.',
  },
});

export function badFile(text: Text, params?: TextParams): AppError {
  return new AppError(400, 'bad_file', fill(text, params), { file: fill(text, params) });
}

export function fileTooLarge(text: Text, params?: TextParams): AppError {
  return new AppError(413, 'too_large', fill(text, params), { file: fill(text, params) });
}
