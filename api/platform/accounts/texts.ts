import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  wrongCredentials: {
    fr: 'Identifiant ou mot de passe incorrect.',
    ar: 'اسم المستخدم أو كلمة المرور غير صحيحة.',
    en: 'Wrong username or password.',
  },
  wrongPassword: {
    fr: 'Ce n’est pas votre mot de passe actuel.',
    ar: 'هذه ليست كلمة مرورك الحالية.',
    en: 'This is not your current password.',
  },
  weakPassword: {
    fr: 'Au moins {length} caractères, dont une majuscule, une minuscule et un chiffre.',
    ar: 'الطول الأدنى {length}، مع حرف لاتيني كبير وآخر صغير ورقم.',
    en: 'At least {length} characters, with an upper-case letter, a lower-case letter and a digit.',
  },
  totpRequired: {
    fr: 'Saisissez le code de votre application d’authentification, ou un code de secours.',
    ar: 'أدخل الرمز الظاهر في تطبيق المصادقة، أو أحد رموز الاسترداد.',
    en: 'Enter the code from your authenticator, or a recovery code.',
  },
  wrongTotp: {
    fr: 'Ce code est incorrect ou a déjà servi.',
    ar: 'هذا الرمز غير صحيح أو سبق استعماله.',
    en: 'This code is wrong or was already used.',
  },
  totpKeyMissing: {
    fr: 'Ce serveur n’a pas la clé qui permet de vérifier votre code. Saisissez un code de secours, ou prévenez un administrateur.',
    ar: 'لا يملك هذا الخادم المفتاح اللازم للتحقق من رمزك. أدخل أحد رموز الاسترداد أو أبلغ أحد المسؤولين.',
    en: 'This server lacks the key that checks your code. Enter a recovery code, or tell an administrator.',
  },
  totpAlreadyOn: {
    fr: 'La double authentification est déjà activée.',
    ar: 'التحقق بخطوتين مفعّل من قبل.',
    en: 'Two-step sign-in is already on.',
  },
  wrongCode: {
    fr: 'Code incorrect ou expiré. Après cinq essais, demandez-en un nouveau.',
    ar: 'الرمز غير صحيح أو منتهي الصلاحية. بعد خمس محاولات اطلب رمزًا جديدًا.',
    en: 'Wrong or expired code. After five tries, ask for a new one.',
  },
  proofExpired: {
    fr: 'La vérification de votre adresse a expiré. Demandez un nouveau code.',
    ar: 'انتهت صلاحية التحقق من عنوانك. اطلب رمزًا جديدًا.',
    en: 'The check of your address has expired. Ask for a new code.',
  },
  linkUnknown: {
    fr: 'Ce lien est introuvable ou a déjà servi.',
    ar: 'هذا الرابط غير موجود أو سبق استعماله.',
    en: 'This link is unknown or was already used.',
  },
  linkExpired: {
    fr: 'Ce lien a expiré. Demandez-en un nouveau.',
    ar: 'انتهت صلاحية هذا الرابط. اطلب رابطًا جديدًا.',
    en: 'This link has expired. Ask for a new one.',
  },
  limitedToken: {
    fr: 'Un jeton d’API ne peut pas modifier le compte ni ses moyens de connexion.',
    ar: 'لا يمكن لرمز الواجهة البرمجية تعديل الحساب أو وسائل الدخول إليه.',
    en: 'An API token cannot change the account or its means of signing in.',
  },
  notHeld: {
    fr: 'Vous ne détenez pas le privilège {privilege}.',
    ar: 'لا تملك الصلاحية {privilege}.',
    en: 'You do not hold the privilege {privilege}.',
  },
  tokenExpiry: {
    fr: 'Choisissez un jour entre aujourd’hui et dans un an.',
    ar: 'اختر يومًا بين اليوم وسنة من الآن.',
    en: 'Choose a day between today and a year from now.',
  },
  tooManyTokens: {
    fr: 'Vous avez déjà {limit} jetons. Révoquez-en un.',
    ar: 'لديك {limit} رمزًا. ألغِ أحدها أولًا.',
    en: 'You already have {limit} tokens. Revoke one.',
  },
  beyondRights: {
    fr: 'Cela dépasse vos propres droits : « {subject} : {action} ».',
    ar: 'هذا يتجاوز صلاحياتك: «{subject}: {action}».',
    en: 'This goes beyond your own rights: “{subject}: {action}”.',
  },
  superAdminOnly: {
    fr: 'Seul un super-administrateur gère les super-administrateurs.',
    ar: 'لا يدير حسابات المسؤولين الأعلى إلا مسؤول أعلى.',
    en: 'Only a super-administrator manages super-administrators.',
  },
  lastSuperAdmin: {
    fr: 'Il doit rester un super-administrateur capable de se connecter.',
    ar: 'يجب أن يبقى مسؤول أعلى واحد على الأقل قادر على الدخول.',
    en: 'One super-administrator who can sign in must remain.',
  },
  ownLink: {
    fr: 'Un autre administrateur doit lier votre compte à une fiche.',
    ar: 'يجب أن يربط مسؤول آخر حسابك ببطاقة.',
    en: 'Another administrator must link your account to a record.',
  },
  useProfile: {
    fr: 'Pour votre propre compte, passez par votre profil.',
    ar: 'لتعديل حسابك استعمل ملفك الشخصي.',
    en: 'For your own account, use your profile.',
  },
  disabled: {
    fr: 'Ce compte est désactivé.',
    ar: 'هذا الحساب معطّل.',
    en: 'This account is disabled.',
  },
  notAssignable: {
    fr: 'Le rôle « {role} » n’est pas attribuable.',
    ar: 'الدور «{role}» غير قابل للإسناد.',
    en: 'The role “{role}” cannot be assigned.',
  },
  derivedRole: {
    fr: 'Ce rôle découle des données : il ne s’attribue pas.',
    ar: 'هذا الدور ناتج عن البيانات ولا يُسنَد.',
    en: 'This role follows from data and is not assigned.',
  },
  fixedRole: {
    fr: 'Ce rôle détient toujours tous les privilèges, et reste attribuable.',
    ar: 'يملك هذا الدور كل الصلاحيات دائمًا ويبقى قابلًا للإسناد.',
    en: 'This role always holds every privilege, and stays assignable.',
  },
  builtInRole: {
    fr: 'Un rôle fourni avec l’application ne se supprime pas.',
    ar: 'لا يمكن حذف دور مدمج في التطبيق.',
    en: 'A built-in role cannot be deleted.',
  },
  roleHasUsers: {
    fr: 'Retirez d’abord ce rôle à ses utilisateurs.',
    ar: 'انزع هذا الدور من مستخدميه أولًا.',
    en: 'First take this role from its users.',
  },
  roleAssignable: {
    fr: 'Rendez d’abord ce rôle non attribuable.',
    ar: 'اجعل هذا الدور غير قابل للإسناد أولًا.',
    en: 'First make this role unassignable.',
  },
  noSuchScope: {
    fr: '« {privilege} » n’existe pas à cette portée.',
    ar: '«{privilege}» غير متاحة في هذا النطاق.',
    en: '“{privilege}” does not exist at this scope.',
  },
  accountDisabled: {
    fr: 'Votre mot de passe est juste, mais ce compte est désactivé. Adressez-vous à un administrateur.',
    ar: 'كلمة المرور صحيحة، لكن هذا الحساب معطَّل. اتصل بأحد المسؤولين.',
    en: 'Your password is right, but this account is disabled. Ask an administrator.',
  },
});
