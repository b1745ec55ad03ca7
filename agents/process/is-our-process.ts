/** Whether a process with this id runs, and belongs to this user. */
export function isOurProcess(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
