import { expect, test } from './fixtures.ts';
import { choose, seriousFindings, withProduct } from './support.ts';

const product = withProduct();
const TITLE = 'Un analyseur morphologique pour les parlers de la Soummam';

test('a researcher adds a co-authored article, which is validated and appears for both authors', async ({
  page,
}) => {
  const [journal] = await product.call('researcher', 'GET', '/journals?filter={"class":3}');
  await product.open(page, 'researcher', '/private/index');
  await page.getByRole('link', { name: 'Ajouter', exact: true }).click();
  await choose(page, /^Type/, 'Demande nationale de brevet');
  await expect(page.getByLabel('Numéro d’enregistrement')).toBeVisible();
  await choose(page, /^Type/, 'Article de revue de rang E');
  await expect(page.getByLabel('Numéro d’enregistrement')).toBeHidden();
  await page.getByLabel(/^Titre/).fill(TITLE);
  await page.getByLabel(/^Année/).fill(String(new Date().getFullYear()));
  await choose(page, 'Revue', journal.title);
  await expect(page.getByRole('combobox', { name: /^Type/ })).toHaveValue(
    'Article de revue de rang A',
  );
  await page.getByRole('button', { name: 'Ajouter un auteur' }).click();
  await choose(page.getByRole('group', { name: 'Auteur 2' }), 'Chercheur', 'Merzougui Karim');
  expect(await seriousFindings(page)).toEqual([]);
  await page.getByRole('button', { name: 'Enregistrer' }).click();
  await expect(page.getByRole('heading', { name: TITLE })).toBeVisible();
  await expect(page.getByText('À valider')).toBeVisible();

  await product.open(page, 'teamhead', '/achievements/create');
  await page.getByLabel(/^Titre/).fill(TITLE.toUpperCase());
  await expect(page.getByRole('alert').filter({ hasText: 'déjà enregistré' })).toContainText(TITLE);

  await product.open(page, 'agency_st', `/achievements?filter={"q":"analyseur morphologique"}`);
  await page.getByRole('row', { name: TITLE }).getByText(TITLE).click();
  await expect(page.getByText('Classe A', { exact: true })).toBeVisible();
  await page.getByRole('button', { name: 'Valider' }).click();
  await page.getByRole('button', { name: 'Confirmer' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();

  for (const author of ['researcher', 'teamhead']) {
    await product.open(page, author, '/private/index');
    await expect(page.getByRole('row', { name: TITLE })).toContainText('Validé');
  }
  await page.getByRole('tab', { name: 'Mon score' }).click();
  await page.getByRole('button', { name: /Production scientifique/ }).click();
  await expect(page.getByRole('row', { name: TITLE }).getByRole('cell').last()).toHaveText('50,00');
  await page.getByRole('link', { name: TITLE }).click();
  await expect(page.getByRole('heading', { name: TITLE })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Mon score');
});

test('an officer classes a journal that a researcher proposed', async ({ page }) => {
  await product.call('researcher', 'POST', '/journals', {
    title: 'Cahiers du Touat',
    issn: '9990-0009',
  });
  await product.open(page, 'agency_st', '/journal-review');
  await page
    .getByRole('row', { name: 'Cahiers du Touat' })
    .getByRole('button', { name: 'Classer' })
    .click();
  await choose(page.getByRole('dialog'), /^Classe/, 'Exceptionnelle');
  await page.getByRole('button', { name: 'Confirmer' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await product.open(page, 'researcher', '/journal-review');
  await page.getByRole('tab', { name: 'Mes propositions' }).click();
  await expect(page.getByRole('row', { name: 'Cahiers du Touat' })).toContainText(
    'Classe Exceptionnelle',
  );
  await page.getByText('Cahiers du Touat').click();
  await expect(page.getByRole('heading', { name: 'Cahiers du Touat' })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Mes propositions');
});

test('a grid is copied and its points edited on screen', async ({ page }) => {
  await product.open(page, 'superadmin', '/grids/1/show');
  await page.getByRole('button', { name: 'Copier en nouvelle version' }).click();
  await expect(page.getByRole('heading', { name: 'Grille par défaut (copie)' })).toBeVisible();
  // The second half of a slow double click lands on the copy's own buttons.
  const copies = [];
  page.on('request', (request) => request.url().endsWith('/copy') && copies.push(request));
  await page.getByRole('button', { name: 'Copier en nouvelle version' }).hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page.getByRole('link', { name: 'Modifier' }).click();
  await page.getByLabel('Brevet national délivré').fill('91,5');
  await page.getByRole('button', { name: 'Enregistrer' }).click();
  await expect(page.getByText('91,50')).toBeVisible();
  expect(copies).toEqual([]);
});

test('a laboratory’s score opens into its lines, in Arabic', async ({ page }) => {
  await product.open(page, 'director', '/laboratories/1/show?tab=score', 'ar');
  await page.getByRole('button', { name: /المعالجة الآلية للغات/ }).click();
  await page.getByRole('button', { name: /الإنتاج العلمي/ }).click();
  await expect(
    page.getByRole('table', { name: 'الإنتاج العلمي' }).getByRole('link').first(),
  ).toBeVisible();
  expect(await seriousFindings(page)).toEqual([]);
});

test('the researcher dialog opens from a name, with its tabs and sub-dialogs', async ({ page }) => {
  await product.open(page, 'agency_st', '/searchers?filter={"q":"expert1@example.org"}');
  await page.getByRole('link', { name: 'Zerrouki' }).first().click();
  const dialog = page.getByRole('dialog', { name: 'Fiche du chercheur' });
  await expect(dialog).toContainText('expert1@example.org');
  await expect(dialog).toContainText('Sétif');
  await page.mouse.click(5, 5);
  await dialog.getByRole('tab', { name: 'Contrats d’expertise' }).click();
  await expect(dialog.getByText('En cours').first()).toBeVisible();
  await dialog.getByRole('tab', { name: 'Profil' }).click();
  await dialog.getByRole('button', { name: 'Historique Scopus' }).click();
  await page.getByRole('button', { name: 'Saisir un relevé' }).click();
  for (const [label, figure] of Object.entries({
    Publications: '31',
    Citations: '412',
    'Indice h': '9',
  }))
    await page.getByRole('textbox', { name: label }).fill(figure);
  await page.getByRole('button', { name: 'Confirmer' }).click();
  await expect(page.getByRole('row', { name: /Dernier/ })).toContainText('412');
  await page
    .getByRole('dialog', { name: 'Historique Scopus' })
    .getByRole('button', { name: 'Fermer' })
    .click();
  await dialog.getByRole('button', { name: 'Fermer' }).click();
  await expect(page).not.toHaveURL(/researcher=/);

  await product.open(page, 'agency_st', '/searchers?researcher=999999');
  await expect(page.getByText('Chercheur introuvable', { exact: true })).toBeVisible();
  await expect(dialog).toBeHidden();
});

test('a shared link opens the dialog in Arabic, with nothing private for a researcher', async ({
  page,
}) => {
  let relationsLoaded = 0;
  page.on(
    'request',
    (request) => (relationsLoaded += Number(request.url().endsWith('/relations'))),
  );
  await product.open(page, 'researcher', '/searchers?researcher=2', 'ar');
  const dialog = page.getByRole('dialog', { name: 'بطاقة الباحث' });
  await expect(dialog.getByRole('heading', { name: 'مرزوقي كريم' })).toBeVisible();
  await expect(dialog).not.toContainText(/example\.org|Sétif|0550/);
  await expect(dialog.getByRole('tab')).toHaveText(['الملف الشخصي', 'الإنجازات', 'العلاقات']);

  await dialog.getByRole('tab', { name: 'العلاقات' }).click();
  await dialog.getByRole('button', { name: 'المعالجة الآلية للغات' }).click();
  await expect(page.getByRole('dialog', { name: 'بطاقة الفرقة' })).toContainText('آيت سعيد ياسمين');
  await page.keyboard.press('Escape');
  await dialog.getByRole('tab', { name: 'الإنجازات' }).click();
  await dialog.getByRole('button', { name: 'المؤلفون' }).first().click();
  await expect(page.getByRole('dialog', { name: 'المؤلفون' }).getByRole('table')).toContainText(
    'مرزوقي كريم',
  );
  await page.keyboard.press('Escape');
  await dialog.getByRole('tab', { name: 'العلاقات' }).click();
  expect(await seriousFindings(page)).toEqual([]);
  expect(relationsLoaded).toBe(1);

  await page.setViewportSize({ width: 375, height: 800 });
  await dialog.getByRole('button', { name: 'مراسلة' }).click();
  await expect(page.getByRole('dialog').last()).toContainText('مرزوقي كريم');
  await expect(page.getByRole('button', { name: 'إرسال' })).toBeVisible();
});
