export const LOOPBACK = '127.0.0.1';

export const originOf = (port: number): string => `http://${LOOPBACK}:${port}`;

/** The `elenco` command connects here instead of `SOCKET_PATH`, so that it is never taken for a window. */
export const COMMAND_SOCKET_PATH = '/cli';

/** Agents call these two with their own bearer token. */
export const HOOK_PATH = '/hook';
export const MCP_PATH = '/mcp';

/** Room for a dropped file of 24 MB in base64. A larger frame closes the connection. */
export const MAX_FRAME_BYTES = 32 * 1024 * 1024;
