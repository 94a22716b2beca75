import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  unreadable: {
    fr: 'Le dossier des sauvegardes (BACKUP_DIR) est illisible : {code}.',
    ar: 'تتعذر قراءة مجلد النسخ الاحتياطية (BACKUP_DIR): {code}.',
    en: 'The backup folder (BACKUP_DIR) cannot be read: {code}.',
  },
  incomplete: {
    fr: {
      one: 'Il manque {count} fichier à la sauvegarde. Les anciennes archives sont conservées.',
      other: 'Il manque {count} fichiers à la sauvegarde. Les anciennes archives sont conservées.',
    },
    ar: 'عدد الملفات الناقصة من النسخة الاحتياطية: {count}. تم الاحتفاظ بالأرشيفات القديمة.',
    en: 'Files missing from the backup: {count}. Older archives are kept.',
  },
});
