import { SESSION_PATH } from '../../app/protocol/events.ts';

export interface Session {
  secret: string;
  folder: string | null;
}

const STORAGE_KEY = 'elenco-session';

/** Trades the link's one-time ticket for the secret. It is kept, so that a reload works. */
export async function openSession(): Promise<Session | null> {
  const ticket = new URLSearchParams(location.hash.slice(1)).get('ticket');
  if (ticket) {
    history.replaceState(null, '', location.pathname);
    const response = await fetch(SESSION_PATH, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ ticket }),
    }).catch(() => null);
    if (response?.ok) store(await response.text());
  }
  return storedSession();
}

export function storedSession(): Session | null {
  return JSON.parse(
    sessionStorage.getItem(STORAGE_KEY) ?? localStorage.getItem(STORAGE_KEY) ?? 'null',
  ) as Session | null;
}

export function rememberFolder(folder: string): void {
  store(JSON.stringify({ ...storedSession(), folder }));
}

/** Each window keeps its own folder; one opened without a link starts from the latest. */
function store(session: string): void {
  for (const storage of [sessionStorage, localStorage]) storage.setItem(STORAGE_KEY, session);
}
