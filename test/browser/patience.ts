// Menus ignore a press that comes sooner than anyone could have read them. Playwright's own clicks and taps wait for
// that, since a shield covers their target. This makes its keys and bare pointers wait too, as a player's would.

/** Resolves once the page takes every kind of press again. */
export function settled(page) {
  const wait = async () => {
    while (document.querySelector('.shield')) await new Promise((done) => setTimeout(done, 15));
  };
  // A page that is being left has nothing to wait for.
  return page.evaluate(wait).catch(() => undefined);
}

function waitBefore(holder, method, pageOf) {
  const hasty = holder[method];
  holder[method] = async function (...args) {
    // A screen that is still being downloaded raises its shield only when it comes.
    await this.waitFor?.({ state: 'attached' });
    await settled(pageOf(this));
    return hasty.apply(this, args);
  };
}

let hasTaughtLocators = false;

export function bePatient(page) {
  waitBefore(page.keyboard, 'press', () => page);
  waitBefore(page.mouse, 'click', () => page);
  waitBefore(page.touchscreen, 'tap', () => page);
  if (!hasTaughtLocators) waitBefore(Object.getPrototypeOf(page.locator('body')), 'press', (locator) => locator.page());
  hasTaughtLocators = true;
  return page;
}
