import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  signIn: { fr: 'Connexion', ar: 'تسجيل الدخول', en: 'Sign in' },
  submit: { fr: 'Se connecter', ar: 'دخول', en: 'Sign in' },
  username: {
    fr: 'Nom d’utilisateur ou e-mail',
    ar: 'اسم المستخدم أو البريد الإلكتروني',
    en: 'Username or e-mail',
  },
  password: { fr: 'Mot de passe', ar: 'كلمة المرور', en: 'Password' },
  code: {
    fr: 'Code de votre application d’authentification',
    ar: 'رمز تطبيق المصادقة',
    en: 'Code from your authenticator app',
  },
  forgotten: { fr: 'Mot de passe oublié ?', ar: 'نسيت كلمة المرور؟', en: 'Forgot your password?' },
  register: { fr: 'Créer un compte', ar: 'إنشاء حساب', en: 'Create an account' },
  expired: { fr: 'Session expirée', ar: 'انتهت الجلسة', en: 'Session expired' },
  expiredHelp: {
    fr: 'Reconnectez-vous pour continuer. Votre saisie est conservée.',
    ar: 'سجّل الدخول من جديد للمتابعة. ما أدخلته محفوظ.',
    en: 'Sign in again to go on. What you typed is kept.',
  },
  otherUser: {
    fr: 'Un autre compte est connecté',
    ar: 'حساب آخر متصل',
    en: 'Another account is signed in',
  },
  otherUserHelp: {
    fr: 'Cet onglet affiche le compte de {name}, mais un autre compte s’est connecté dans ce navigateur. Reconnectez-vous pour continuer ici : votre saisie est conservée.',
    ar: 'يعرض هذا التبويب حساب {name}، لكن حسابًا آخر سجّل الدخول في هذا المتصفح. سجّل الدخول من جديد للمتابعة هنا: ما أدخلته محفوظ.',
    en: 'This tab shows the account of {name}, but another account has signed in on this browser. Sign in again to go on here: what you typed is kept.',
  },
  useOther: {
    fr: 'Continuer avec l’autre compte',
    ar: 'المتابعة بالحساب الآخر',
    en: 'Go on with the other account',
  },
  signOutFailed: {
    fr: 'La déconnexion a échoué : votre session est peut-être encore ouverte. Vérifiez la connexion et réessayez.',
    ar: 'تعذّر تسجيل الخروج: قد تكون جلستك ما زالت مفتوحة. تحقق من الاتصال وحاول من جديد.',
    en: 'Signing out failed: your session may still be open. Check the connection and try again.',
  },
  verificationFailed: {
    fr: 'La vérification a échoué, veuillez vous reconnecter.',
    ar: 'فشل التحقق، يُرجى تسجيل الدخول من جديد.',
    en: 'Verification failed, please login again.',
  },
});
