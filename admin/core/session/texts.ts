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
  verificationFailed: {
    fr: 'La vérification a échoué, veuillez vous reconnecter.',
    ar: 'فشل التحقق، يُرجى تسجيل الدخول من جديد.',
    en: 'Verification failed, please login again.',
  },
});
