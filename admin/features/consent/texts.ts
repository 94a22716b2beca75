import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  title: { fr: 'Mon profil public', ar: 'ملفي العمومي', en: 'My public profile' },
  published: {
    fr: 'Consentement donné le {date}',
    ar: 'مُنحت الموافقة في {date}',
    en: 'Consent given on {date}',
  },
  unpublished: { fr: 'Non publié', ar: 'غير منشور', en: 'Not published' },
  portalOff: {
    fr: 'Le portail public est fermé : rien n’est visible pour le moment.',
    ar: 'البوابة العمومية مغلقة: لا شيء ظاهر حاليًا.',
    en: 'The public portal is closed: nothing is visible for now.',
  },
  help: {
    fr: 'Vous seul décidez de figurer sur le portail public (loi 18-07). Sans votre consentement, votre fiche n’y paraît pas, et rien n’y renvoie.',
    ar: 'قرار الظهور في البوابة العمومية يعود إليك وحدك (القانون 18-07). دون موافقتك لا تظهر بطاقتك فيها ولا يحيل إليها شيء.',
    en: 'You alone decide whether to appear on the public portal (law 18-07). Without your consent, your record is not shown there, and nothing links to it.',
  },
  give: { fr: 'Publier mon profil', ar: 'نشر ملفي', en: 'Publish my profile' },
  agree: { fr: 'Je consens', ar: 'أوافق', en: 'I consent' },
  terms: {
    fr: 'Tout internaute, moteur de recherche ou moissonneur pourra lire : {fields}, ainsi que vos liens avec des laboratoires, projets, publications et propositions retenues. Vous pouvez retirer ce consentement à tout moment.',
    ar: 'سيتمكن أي زائر أو محرك بحث أو حاصد من قراءة: {fields}، وكذا صلاتك بالمخابر والمشاريع والمنشورات والمقترحات المقبولة. يمكنك سحب هذه الموافقة في أي وقت.',
    en: 'Any visitor, search engine or harvester will be able to read: {fields}, and your links with laboratories, projects, publications and accepted proposals. You can withdraw this consent at any time.',
  },
  withdraw: { fr: 'Retirer mon consentement', ar: 'سحب موافقتي', en: 'Withdraw my consent' },
  withdrawOther: { fr: 'Retirer du portail', ar: 'سحب من البوابة', en: 'Remove from the portal' },
  withdrawal: {
    fr: 'La page, la photo et le nom quittent aussitôt le portail. Seule la personne concernée peut consentir de nouveau.',
    ar: 'تُزال الصفحة والصورة والاسم من البوابة فورًا. ولا يمكن تجديد الموافقة إلا من الشخص المعني.',
    en: 'The page, the photo and the name leave the portal at once. Only the person concerned can consent again.',
  },
  edit: { fr: 'Biographie et photo', ar: 'النبذة والصورة', en: 'Biography and photo' },
  see: { fr: 'Voir ma page', ar: 'عرض صفحتي', en: 'See my page' },
});
