import { expect, test } from '@jest/globals';
import { acceleratorOf, isAllowed, isOurs, isWebLink } from '../../../app/shell/policy.ts';

const origin = 'http://127.0.0.1:4000';
const allowed = (permission: string, url = `${origin}/`, mediaTypes: string[] = []) =>
  isAllowed({ permission, url, mediaTypes }, origin);

test('our page gets the microphone and notifications, but not the camera or the screen', () => {
  expect([allowed('media', origin, ['audio']), allowed('notifications')]).toEqual([true, true]);
  expect([allowed('media', origin, ['audio', 'video']), allowed('display-capture'), allowed('usb')]).not.toContain(
    true,
  );
});

test.each(['http://127.0.0.1:40001/', 'http://127.0.0.1:4000@site.example/', 'file:///etc/passwd', 'about:blank', ''])(
  '%j is not our page, and gets nothing',
  (url) => expect([isOurs(url, origin), allowed('media', url, ['audio'])]).toEqual([false, false]),
);

test('only http and https links are handed to the system', () => {
  const links = ['https://site.example/a', 'HTTP://site.example', 'file:///bin/sh', 'javascript:1', 'smb://a/b', 'x'];
  expect(links.filter(isWebLink)).toEqual(links.slice(0, 2));
});

test("a chord is respelled in Electron's names", () => {
  expect(acceleratorOf('Alt+Meta+ArrowUp')).toBe('Alt+Super+Up');
  expect(acceleratorOf('Ctrl+Ç')).toBeNull();
});
