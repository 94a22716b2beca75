import french from 'ra-language-french';

const tiptap = {
  bold: 'Gras',
  italic: 'Italique',
  underline: 'Souligné',
  strike: 'Barré',
  code: 'Code',
  link: 'Lien',
  blockquote: 'Citation',
  clear_format: 'Effacer la mise en forme',
  list_bulleted: 'Liste à puces',
  list_numbered: 'Liste numérotée',
  paragraph: 'Paragraphe',
  heading: 'Titre %{level}',
  select_level: 'Niveau du texte',
  current_level: 'Niveau actuel',
};

export default { ra: { ...french.ra, tiptap } };
