import puppeteer from 'puppeteer-core';
import { findProgram } from './programs.ts';

const QUIET = {
  'app.update.auto': false,
  'app.normandy.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'toolkit.telemetry.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
};

/** Drives Firefox over WebDriver BiDi. Given a virtual screen, it opens a real window there. */
export async function openFirefox({ viewport, screen = undefined }) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram('firefox-esr', 'firefox'),
    headless: !screen,
    env: screen?.env,
    defaultViewport: viewport,
    extraPrefsFirefox: QUIET,
    timeout: 120_000,
  });
  const [page] = await browser.pages();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, argument) => page.evaluate(script, argument),
    press: (key) => page.keyboard.press(key),
    clickAt: (x, y) => page.mouse.click(x, y),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}
