import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  GET: { fr: 'Succès', ar: 'تمت العملية بنجاح', en: 'Success' },
  POST: { fr: 'Opération effectuée avec succès', ar: 'تمت العملية بنجاح', en: 'Done' },
  PUT: { fr: 'Modifié avec succès', ar: 'تم التعديل بنجاح', en: 'Saved' },
  DELETE: { fr: 'Supprimé avec succès', ar: 'تم الحذف بنجاح', en: 'Deleted' },
  noReason: { fr: 'Aucun motif n’a été donné.', ar: 'لم يُذكر أي سبب.', en: 'No reason was given.' },
  unknownRecipient: {
    fr: 'Aucun chercheur que vous pouvez voir n’a l’adresse {address}. Donnez son numéro.',
    ar: 'لا يوجد باحث يمكنك الاطلاع عليه بالعنوان {address}. أدخل رقمه.',
    en: 'No researcher whom you may see has the address {address}. Give their id.',
  },
  everyOwner: {
    fr: 'Donnez chaque auteur du registre, une seule fois.',
    ar: 'اذكر كل مؤلف مسجَّل مرة واحدة.',
    en: 'Give each author who is in the registry, once.',
  },
});
