// What the page may do inside Electron, which by default allows everything. Free of Electron, so that it is tested.

const PERMISSIONS = new Set([
  'media',
  'notifications',
  'clipboard-read',
  'clipboard-sanitized-write',
  'fullscreen',
  'loopback-network',
]);

export const isOurs = (url: string, origin: string): boolean => URL.parse(url)?.origin === origin;

export const isWebLink = (url: string): boolean => /^https?:$/.test(URL.parse(url)?.protocol ?? '');

export function isAllowed(request: { permission: string; url: string; mediaTypes: string[] }, origin: string): boolean {
  const { permission, url, mediaTypes } = request;
  return isOurs(url, origin) && PERMISSIONS.has(permission) && !mediaTypes.includes('video');
}

/** A chord in Electron's spelling; `null` for a key such as Ç, on which Electron would throw. */
export const acceleratorOf = (chord: string): string | null =>
  /^[!-~]+$/.test(chord) ? chord.replace('Meta', 'Super').replace('Arrow', '') : null;
