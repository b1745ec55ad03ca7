import { findChromium } from '../support/chromium.ts';
import { installDebianPackages } from '../support/debian.ts';

if (!findChromium()) {
  installDebianPackages(
    ['chromium', 'fonts-dejavu-core'],
    'The tests need Chromium or Chrome: put one on PATH, or set ELENCO_CHROMIUM to its executable.',
  );
}
