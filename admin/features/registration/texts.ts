import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  title: { fr: 'Créer un compte', ar: 'إنشاء حساب', en: 'Create an account' },
  stepEmail: { fr: 'Adresse', ar: 'العنوان', en: 'Address' },
  stepCode: { fr: 'Vérification', ar: 'التحقق', en: 'Verification' },
  stepDetails: { fr: 'Informations', ar: 'المعلومات', en: 'Details' },
  emailHelp: {
    fr: 'Utilisez de préférence l’adresse de votre établissement : votre compte sera activé aussitôt. Avec une autre, un administrateur examine d’abord la demande.',
    ar: 'يُستحسن استعمال بريد مؤسستك ليُفعَّل حسابك فورًا. أما مع عنوان آخر فيدرس أحد المسؤولين الطلب أولًا.',
    en: 'Use your establishment’s address if you can: your account is then active at once. With another, an administrator reviews the request first.',
  },
  sendCode: { fr: 'Recevoir un code', ar: 'إرسال الرمز', en: 'Get a code' },
  codeHelp: {
    fr: 'Saisissez le code à six chiffres envoyé à',
    ar: 'أدخل الرمز المكوّن من ستة أرقام المرسل إلى',
    en: 'Enter the six-digit code sent to',
  },
  verify: { fr: 'Vérifier', ar: 'تحقق', en: 'Verify' },
  resend: { fr: 'Renvoyer le code', ar: 'إعادة إرسال الرمز', en: 'Send the code again' },
  resent: {
    fr: 'Un nouveau code est en route.',
    ar: 'رمز جديد في طريقه إليك.',
    en: 'A new code is on its way.',
  },
  otherAddress: { fr: 'Changer d’adresse', ar: 'تغيير العنوان', en: 'Use another address' },
  verified: { fr: 'Adresse vérifiée :', ar: 'تم التحقق من العنوان:', en: 'Address verified:' },
  restart: { fr: 'Changer', ar: 'تغيير', en: 'Change' },
  knownAs: {
    fr: 'Cette adresse figure sur la fiche de {name}. Votre compte y sera lié si votre nom et votre date de naissance concordent.',
    ar: 'هذا العنوان مسجّل في بطاقة {name}. سيُربط حسابك بها إن تطابق اسمك وتاريخ ميلادك.',
    en: 'This address is on the record of {name}. Your account is linked to it if your name and birthday agree.',
  },
  you: { fr: 'Identité', ar: 'الهوية', en: 'About you' },
  yourAccount: { fr: 'Compte', ar: 'الحساب', en: 'Account' },
  consent: {
    fr: 'J’accepte que ces données soient traitées pour l’administration de la recherche, conformément à la loi 18-07. Je peux les consulter et demander leur rectification.',
    ar: 'أوافق على معالجة هذه المعطيات لأغراض إدارة البحث العلمي طبقًا للقانون رقم 07 لسنة 2018، ويمكنني الاطلاع عليها وطلب تصحيحها.',
    en: 'I agree to the processing of these data for research administration, under law 18-07. I can read them and ask for their correction.',
  },
  submit: { fr: 'Terminer l’inscription', ar: 'إتمام التسجيل', en: 'Finish registering' },
  active: { fr: 'Votre compte est activé', ar: 'تم تفعيل حسابك', en: 'Your account is active' },
  activeHelp: {
    fr: 'Connectez-vous avec le nom d’utilisateur {username} ou votre adresse.',
    ar: 'سجّل الدخول باسم المستخدم {username} أو بعنوانك.',
    en: 'Sign in with the username {username} or your address.',
  },
  waiting: {
    fr: 'Votre demande est enregistrée',
    ar: 'تم تسجيل طلبك',
    en: 'Your request is recorded',
  },
  waitingHelp: {
    fr: 'Un administrateur l’examine. Vous recevrez sa décision par courriel.',
    ar: 'سيدرسه أحد المسؤولين وسيصلك قراره بالبريد الإلكتروني.',
    en: 'An administrator will review it. The decision comes by mail.',
  },
  closed: {
    fr: 'Les inscriptions sont fermées. Adressez-vous à votre agence.',
    ar: 'التسجيلات مغلقة. اتصل بوكالتك.',
    en: 'Registration is closed. Ask your agency.',
  },
  opensOn: {
    fr: 'Les inscriptions ouvrent le {date}.',
    ar: 'تُفتح التسجيلات يوم {date}.',
    en: 'Registration opens on {date}.',
  },
  accept: { fr: 'Accepter', ar: 'قبول', en: 'Accept' },
  namesakes: {
    fr: 'Chercheurs du même nom ou de la même adresse',
    ar: 'باحثون بالاسم نفسه أو بالعنوان نفسه',
    en: 'Researchers of the same name or address',
  },
  sameAddress: { fr: 'Même adresse', ar: 'العنوان نفسه', en: 'Same address' },
  otherIdentity: {
    fr: 'L’adresse du demandeur figure sur une fiche dont le nom ou la date de naissance diffère. Ne la liez que si c’est bien la même personne.',
    ar: 'عنوان صاحب الطلب مسجّل في بطاقة يختلف فيها الاسم أو تاريخ الميلاد. لا تربطها إلا إذا كان الشخص نفسه.',
    en: 'The applicant’s address is on a record with another name or birthday. Link it only if it is the same person.',
  },
  addressChanged: {
    fr: 'Cette fiche donne un rôle de directeur, de chef d’équipe ou d’expert, et son adresse a été modifiée. Vérifiez qu’elle est bien celle de ce chercheur.',
    ar: 'تمنح هذه البطاقة دور مدير أو رئيس فرقة أو خبير، وقد عُدِّل عنوانها. تأكد أنه عنوان هذا الباحث فعلًا.',
    en: 'This record carries the role of director, team head or expert, and its address was edited. Check that it is this researcher’s.',
  },
  likely: {
    fr: 'Sans doute la même personne',
    ar: 'الشخص نفسه على الأرجح',
    en: 'Probably the same person',
  },
  hasAccount: { fr: 'A déjà un compte', ar: 'له حساب من قبل', en: 'Already has an account' },
  acceptAndLink: { fr: 'Accepter et lier', ar: 'قبول وربط', en: 'Accept and link' },
  linkWarning: {
    fr: 'Le demandeur obtiendra cette fiche et les responsabilités qui s’y attachent. Assurez-vous de son identité.',
    ar: 'سيحصل صاحب الطلب على هذه البطاقة وما يرتبط بها من مسؤوليات. تأكد من هويته.',
    en: 'The applicant will get this record and the duties that come with it. Be sure of who they are.',
  },
  mayDuplicate: {
    fr: 'Le demandeur a peut-être déjà une fiche. Sans fiche choisie, une nouvelle sera créée.',
    ar: 'قد تكون لصاحب الطلب بطاقة من قبل. إن لم تختر بطاقة فستُنشأ بطاقة جديدة.',
    en: 'The applicant may already have a record. With none chosen, a new one is created.',
  },
});
