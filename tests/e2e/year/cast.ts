// Who and what the year is about. All of it is invented.
export const CALL = 'Appel sur les sols salés';
export const PROJECT = 'Salinité des sols du Hodna';
export const DOMAIN = 'Sciences du sol';

const [HODNA, GOURARA] = ['Université du Hodna', 'Université du Gourara'];

export const PEOPLE = {
  leader: {
    last: 'Djaoutène',
    first: 'Amel',
    born: '04/05/1985',
    email: 'amel@hodna.example.org',
    place: HODNA,
  },
  member: {
    last: 'Tifrit',
    first: 'Nabil',
    born: '03/11/1990',
    email: 'nabil@hodna.example.org',
    place: HODNA,
  },
  expert: {
    last: 'Ouzellag',
    first: 'Karim',
    born: '21/02/1970',
    email: 'karim@gourara.example.org',
    place: GOURARA,
  },
  chair: {
    last: 'Benkhira',
    first: 'Salima',
    born: '17/09/1966',
    email: 'salima@gourara.example.org',
    place: GOURARA,
  },
};

export const STAFF = {
  officer: {
    username: 'farida',
    name: 'Farida Amrane',
    email: 'farida@example.org',
    chosen: { Rôles: 'Agence', Agence: 'ATRST' },
  },
  colleague: { username: 'mourad', name: 'Mourad Sellam', email: 'mourad@example.org' },
  rectorate: {
    username: 'rectorat',
    name: 'Rectorat du Hodna',
    email: 'rectorat@hodna.example.org',
    chosen: { Type: 'Établissement', Rôles: 'Établissement', Établissement: HODNA },
  },
};

/** The extract that the establishment attaches, which the restored installation must give back. */
export const MINUTES = Buffer.from('%PDF-1.4\n% Conseil scientifique du Hodna\n%%EOF\n');
