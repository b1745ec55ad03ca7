/** A hand that clicks moves a little. */
const CLICK_SLOP = 4;

/** Whether the pointer is still, in effect, where it was pressed. */
export function isClick(press: MouseEvent, now: MouseEvent): boolean {
  return Math.hypot(now.screenX - press.screenX, now.screenY - press.screenY) <= CLICK_SLOP;
}
