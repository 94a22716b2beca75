import type { Letter } from '../mail/public.ts';

export const letters = {
  code: {
    subject: {
      fr: 'Votre code de vérification',
      ar: 'رمز التحقق الخاص بك',
      en: 'Your verification code',
    },
    body: {
      fr: 'Saisissez ce code pour confirmer votre adresse. Il est valable {minutes} minutes. Si vous n’avez rien demandé, ignorez ce message.',
      ar: 'أدخل هذا الرمز لتأكيد عنوانك، فهو صالح لمدة {minutes} دقيقة. إن لم تطلب شيئًا فتجاهل هذه الرسالة.',
      en: 'Enter this code to confirm your address. It lasts {minutes} minutes. If you asked for nothing, ignore this mail.',
    },
  },
  reset: {
    subject: {
      fr: 'Choisissez un nouveau mot de passe',
      ar: 'اختر كلمة مرور جديدة',
      en: 'Choose a new password',
    },
    body: {
      fr: 'Ce lien permet de choisir un nouveau mot de passe pour le compte {username}. Il est valable une heure. Si vous n’avez rien demandé, ignorez ce message.',
      ar: 'يتيح هذا الرابط اختيار كلمة مرور جديدة للحساب {username}، وهو صالح لمدة ساعة. إن لم تطلب شيئًا فتجاهل هذه الرسالة.',
      en: 'This link lets you choose a new password for the account {username}. It lasts an hour. If you asked for nothing, ignore this mail.',
    },
  },
  invitation: {
    subject: {
      fr: 'Votre compte {siteName} vous attend',
      ar: 'حسابك في {siteName} بانتظارك',
      en: 'Your {siteName} account is ready',
    },
    body: {
      fr: 'Un administrateur vous invite à choisir le mot de passe du compte {username}. Ce lien est valable sept jours.',
      ar: 'يدعوك أحد المسؤولين إلى اختيار كلمة مرور الحساب {username}. هذا الرابط صالح لمدة سبعة أيام.',
      en: 'An administrator invites you to choose the password of the account {username}. This link lasts seven days.',
    },
  },
  passwordChanged: {
    subject: {
      fr: 'Votre mot de passe a changé',
      ar: 'تم تغيير كلمة مرورك',
      en: 'Your password has changed',
    },
    body: {
      fr: 'Le mot de passe du compte {username} vient de changer. Si vous ne l’avez pas demandé, choisissez-en un autre et prévenez un administrateur.',
      ar: 'تم للتو تغيير كلمة مرور الحساب {username}. إن لم تطلب ذلك فاختر كلمة مرور أخرى وأبلغ أحد المسؤولين.',
      en: 'The password of the account {username} has just changed. If you did not ask for this, choose another and tell an administrator.',
    },
  },
  secondFactorOff: {
    subject: {
      fr: 'Votre double authentification est désactivée',
      ar: 'تم إيقاف المصادقة بخطوتين في حسابك',
      en: 'Your two-step sign-in is turned off',
    },
    body: {
      fr: 'Le compte {username} ne demande plus de code. Vous pouvez la réactiver dans votre profil. Si vous ne l’avez pas demandé, changez de mot de passe et prévenez un administrateur.',
      ar: 'لم يعد الحساب {username} يطلب رمزًا. يمكنك إعادة تفعيلها من ملفك الشخصي. إن لم تطلب ذلك فغيّر كلمة مرورك وأبلغ أحد المسؤولين.',
      en: 'The account {username} no longer asks for a code. You can turn it on again on your profile. If you did not ask for this, change your password and tell an administrator.',
    },
  },
  addressChanged: {
    subject: {
      fr: 'L’adresse de votre compte a changé',
      ar: 'تم تغيير عنوان حسابك',
      en: 'Your account’s address has changed',
    },
    body: {
      fr: 'Le compte {username} n’utilise plus cette adresse. Si vous ne l’avez pas demandé, prévenez un administrateur.',
      ar: 'لم يعد الحساب {username} يستعمل هذا العنوان. إن لم تطلب ذلك فأبلغ أحد المسؤولين.',
      en: 'The account {username} no longer uses this address. If you did not ask for this, tell an administrator.',
    },
  },
} satisfies Record<string, Letter>;
