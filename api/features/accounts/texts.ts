import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  wrongCredentials: {
    fr: 'Identifiant ou mot de passe incorrect.',
    ar: 'اسم المستخدم أو كلمة المرور غير صحيحة.',
    en: 'Wrong username or password.',
  },
});
