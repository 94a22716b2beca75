import { defineTexts } from 'makhbar/model';

/** Apart from the feature's other texts, since every list loads these. */
export const buttonTexts = defineTexts({
  export: { fr: 'Exporter', ar: 'تصدير', en: 'Export' },
  xlsx: { fr: 'Classeur Excel (xlsx)', ar: 'مصنف إكسل (xlsx)', en: 'Excel workbook (xlsx)' },
  csv: { fr: 'Fichier CSV', ar: 'ملف CSV', en: 'CSV file' },
  import: { fr: 'Importer', ar: 'استيراد', en: 'Import' },
});
