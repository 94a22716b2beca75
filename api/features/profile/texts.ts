import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  director: { fr: 'Directeur', ar: 'مدير', en: 'Director' },
  member: { fr: 'Membre', ar: 'عضو', en: 'Member' },
  leader: { fr: 'Responsable', ar: 'مسؤول', en: 'Leader' },
});
