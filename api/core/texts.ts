import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  invalid: {
    fr: 'Certains champs sont à corriger.',
    ar: 'يجب تصحيح بعض الحقول.',
    en: 'Some fields need correcting.',
  },
  malformed: {
    fr: 'La requête est mal formée. Réf. : DB004.',
    ar: 'الطلب غير سليم. المرجع: DB004',
    en: 'The request is malformed. Ref: DB004.',
  },
  signIn: {
    fr: 'Votre session a expiré. Reconnectez-vous.',
    ar: 'انتهت جلستك. سجّل الدخول من جديد.',
    en: 'Sign in to continue.',
  },
  forbidden: {
    fr: 'Action non autorisée. Demandez ce droit à un administrateur.',
    ar: 'عملية غير مسموح بها. اطلب هذه الصلاحية من أحد المسؤولين.',
    en: 'You may not do this. Ask an administrator.',
  },
  forgery: {
    fr: 'Cette page est périmée. Rechargez-la et réessayez.',
    ar: 'هذه الصفحة قديمة. أعد تحميلها وحاول من جديد.',
    en: 'The X-XSRF-TOKEN header is missing or wrong.',
  },
  forbiddenField: {
    fr: 'Vous ne pouvez pas modifier ce champ.',
    ar: 'لا يمكنك تعديل هذا الحقل.',
    en: 'You may not set this field.',
  },
  notFound: { fr: 'Élément introuvable.', ar: 'العنصر غير موجود.', en: 'Not found.' },
  recordNotFound: {
    fr: '{label} introuvable.',
    ar: 'تعذّر العثور على: {label}.',
    en: '{label} not found.',
  },
  stale: {
    fr: 'Quelqu’un a modifié cette fiche depuis que vous l’avez ouverte.',
    ar: 'عدّل شخص آخر هذه البطاقة بعد أن فتحتها.',
    en: 'Someone has changed this record since you opened it.',
  },
  busy: {
    fr: 'Une autre opération touche ces données. Réessayez.',
    ar: 'هناك عملية أخرى جارية على هذه البيانات. حاول من جديد.',
    en: 'Another operation is using this data. Try again.',
  },
  tooSlow: {
    fr: 'Cette demande a pris trop de temps. Réduisez sa portée, ou réessayez plus tard.',
    ar: 'استغرق هذا الطلب وقتًا طويلًا. قلّص نطاقه أو حاول لاحقًا.',
    en: 'This request took too long. Narrow it, or try again later.',
  },
  unavailable: {
    fr: 'Le service est momentanément indisponible. Réessayez.',
    ar: 'الخدمة غير متاحة مؤقتًا. حاول من جديد.',
    en: 'The service is unavailable. Try again.',
  },
  internal: {
    fr: 'Une erreur est survenue. Réf. : ISE005, requête {request}.',
    ar: 'حدث خطأ. المرجع: ISE005، الطلب {request}',
    en: 'Something went wrong. Ref: ISE005, request {request}.',
  },
  tooLarge: {
    fr: 'L’envoi dépasse la taille permise.',
    ar: 'حجم الإرسال يتجاوز الحد المسموح به.',
    en: 'The request is too large.',
  },
  mediaType: {
    fr: 'Ce type de contenu n’est pas accepté.',
    ar: 'نوع المحتوى هذا غير مقبول.',
    en: 'This content type is not accepted.',
  },
  aliasConflict: {
    fr: 'Ce champ s’appelle maintenant {name}, qui a reçu une autre valeur.',
    ar: 'صار اسم هذا الحقل {name}، وقد أُعطيت له قيمة أخرى.',
    en: 'This field is now called {name}, which was given another value.',
  },
  unknownField: {
    fr: 'Ce champ n’existe pas.',
    ar: 'هذا الحقل غير موجود.',
    en: 'There is no such field.',
  },
  wrongType: {
    fr: 'Cette valeur n’est pas du type attendu.',
    ar: 'هذه القيمة ليست من النوع المطلوب.',
    en: 'This value has the wrong type.',
  },
  deepMarkup: {
    fr: 'La mise en forme de ce texte compte plus de {limit} niveaux. Collez-le sans mise en forme.',
    ar: 'يتجاوز تنسيق هذا النص {limit} مستوى. الصقه دون تنسيق.',
    en: 'This text’s formatting has more than {limit} levels. Paste it as plain text.',
  },
  unstorable: {
    fr: 'Cette valeur contient un caractère invalide ou trop de niveaux.',
    ar: 'تحتوي هذه القيمة على رمز غير صالح أو على مستويات كثيرة.',
    en: 'This value holds an invalid character, or is nested too deeply.',
  },
  immutable: {
    fr: 'Ce champ ne change plus après la création.',
    ar: 'لا يتغير هذا الحقل بعد الإنشاء.',
    en: 'This field cannot change after creation.',
  },
  missingTarget: {
    fr: 'L’élément choisi n’existe pas.',
    ar: 'العنصر المختار غير موجود.',
    en: 'The chosen record does not exist.',
  },
  cycle: {
    fr: 'Un élément ne peut pas dépendre de lui-même.',
    ar: 'لا يمكن أن يتبع العنصر نفسه.',
    en: 'A record cannot be its own ancestor.',
  },
  duplicate: {
    fr: 'Double entrée : cette valeur existe déjà.',
    ar: 'إدخال مكرر: هذه القيمة موجودة من قبل.',
    en: 'Duplicate entry: this value already exists.',
  },
  overlap: {
    fr: 'Cette période en chevauche une autre.',
    ar: 'هذه الفترة تتداخل مع فترة أخرى.',
    en: 'This period overlaps another.',
  },
  inUse: {
    fr: 'Suppression impossible. Il reste des éléments liés : {blockers}.',
    ar: 'الحذف غير ممكن لوجود عناصر مرتبطة: {blockers}.',
    en: 'It cannot be deleted while these refer to it: {blockers}.',
  },
  blocker: { fr: '{label} ({count})', ar: '{label} ({count})', en: '{label} ({count})' },
  aboutField: { fr: '{label} : {problem}', ar: '{label}: {problem}', en: '{label}: {problem}' },
  locked: {
    fr: 'Cette fiche n’est plus modifiable à l’étape « {state} ».',
    ar: 'لا يمكن تعديل هذه البطاقة في مرحلة «{state}».',
    en: 'This record cannot be edited while it is "{state}".',
  },
  wrongState: {
    fr: '« {step} » n’est pas possible à l’étape « {state} ».',
    ar: 'لا يمكن «{step}» في مرحلة «{state}».',
    en: '"{step}" is not possible while it is "{state}".',
  },
  badJson: {
    fr: 'Ce paramètre doit être du JSON de la forme {example}.',
    ar: 'يجب أن يكون هذا المعامل بصيغة JSON على شكل {example}',
    en: 'This parameter must be JSON such as {example}.',
  },
  queryParameter: {
    fr: 'Écrivez ce paramètre dans l’adresse, sous le nom {name}.',
    ar: 'اكتب هذا المعامل في العنوان باسم {name}',
    en: 'Write this parameter in the address, under the name {name}.',
  },
  unknownAmong: {
    fr: '« {name} » n’existe pas ici. Noms possibles : {names}.',
    ar: '«{name}» غير موجود هنا. الأسماء الممكنة: {names}',
    en: 'There is no “{name}” here. Possible names: {names}.',
  },
  notEmbedded: {
    fr: 'Nommez d’abord « {name} » dans embed.',
    ar: 'اذكر «{name}» أولًا في embed',
    en: 'Name “{name}” in embed first.',
  },
  notJson: {
    fr: 'Le corps de la requête n’est pas du JSON valide. Réf. : DB004.',
    ar: 'متن الطلب ليس بصيغة JSON سليمة. المرجع: DB004',
    en: 'The request’s body is not valid JSON. Ref: DB004.',
  },
  expectedType: {
    fr: 'Cette valeur n’est pas du type attendu : {type}.',
    ar: 'هذه القيمة ليست من النوع المطلوب: {type}',
    en: 'This value has the wrong type. Expected: {type}.',
  },
  unknownName: {
    fr: '« {name} » n’existe pas ici.',
    ar: '«{name}» غير موجود هنا.',
    en: 'There is no “{name}” here.',
  },
  badCursor: {
    fr: 'Ce curseur ne vient pas de cette liste, avec ce filtre, ce tri et cette langue. Recommencez avec « {start} ».',
    ar: 'هذا المؤشر ليس من هذه القائمة بهذه التصفية وهذا الفرز وهذه اللغة. ابدأ من جديد بـ «{start}».',
    en: 'This cursor is not from this list, with this filter, sort and language. Begin again with “{start}”.',
  },
  notSortable: {
    fr: 'On ne peut pas trier ou filtrer ainsi sur ce champ.',
    ar: 'لا يمكن الفرز أو التصفية بهذا الحقل على هذا النحو.',
    en: 'This field cannot be sorted or filtered in this way.',
  },
  pastLimit: {
    fr: 'La limite est de {limit}.',
    ar: 'الحد الأقصى هو {limit}.',
    en: 'The limit is {limit}.',
  },
  noFile: {
    fr: 'Joignez un fichier non vide.',
    ar: 'أرفق ملفًا غير فارغ.',
    en: 'Attach a file that is not empty.',
  },
  fileKind: {
    fr: 'Formats acceptés : {extensions}.',
    ar: 'الصيغ المقبولة: {extensions}',
    en: 'Accepted formats: {extensions}.',
  },
  fileContent: {
    fr: 'Le contenu de ce fichier n’est pas celui d’un fichier .{extension}.',
    ar: 'محتوى هذا الملف لا يوافق الصيغة {extension}',
    en: 'The content of this file is not that of a .{extension} file.',
  },
  fileSize: {
    fr: 'La taille d’un fichier ne peut pas dépasser {limit} Mo.',
    ar: 'لا يمكن أن يتجاوز حجم الملف {limit} ميغابايت.',
    en: 'A file cannot exceed {limit} MB.',
  },
  fileGone: {
    fr: 'Ce fichier est introuvable. Joignez-le de nouveau.',
    ar: 'الملف غير موجود. أرفقه من جديد.',
    en: 'This file was not found. Attach it again.',
  },
  throttled: {
    fr: 'Trop de tentatives. Réessayez dans {minutes} min.',
    ar: 'محاولات كثيرة. أعد المحاولة بعد {minutes} د.',
    en: 'Too many attempts. Try again in {minutes} min.',
  },
  outsideScope: {
    fr: 'Choisissez une valeur qui relève de votre périmètre.',
    ar: 'اختر قيمة تدخل في نطاق صلاحياتك.',
    en: 'Choose a value within your own scope.',
  },
});
