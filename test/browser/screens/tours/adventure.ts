export async function adventure({ page, at, press }) {
  await page.goto('/');
  await press(/^Adventure/);
  await at('classes', 'New hero');
}
