import { defineTexts } from 'makhbar/model';

/** Apart from the feature's other texts, since every list loads these. */
export const buttonTexts = defineTexts({
  cross: { fr: 'Croiser', ar: 'جدول متقاطع', en: 'Cross-tabulate' },
});
