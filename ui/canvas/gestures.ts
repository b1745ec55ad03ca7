import { signal } from '@lit-labs/preact-signals';
import type { PanelBox } from '../../app/protocol/commands.ts';
import { isClick } from '../parts/is-click.ts';
import { focused, select, selectedIds } from '../state/view-state.ts';
import { boxes, camera, placePanels, saveLayout } from './arrangement.ts';
import { boundsOf, overlap, toCanvas, type Point } from './geometry.ts';

const SMALLEST_PANEL = { width: 380, height: 240 };

export const isDragging = signal(false);
/** The selection rectangle, in the window's pixels. */
export const marquee = signal<PanelBox | null>(null);

function followDrag(start: PointerEvent, onMove: (offset: Point) => void, onEnd: (moved: boolean) => void): void {
  const drag = new AbortController();
  const move = (now: PointerEvent): void => {
    isDragging.value ||= !isClick(start, now);
    if (isDragging.value) onMove({ x: now.clientX - start.clientX, y: now.clientY - start.clientY });
  };
  const end = (): void => {
    drag.abort();
    onEnd(isDragging.value);
    isDragging.value = false;
  };
  addEventListener('pointermove', move, drag);
  for (const type of ['pointerup', 'pointercancel']) addEventListener(type, end, drag);
}

export function moved(box: PanelBox, by: Point): PanelBox {
  return { ...box, x: box.x + by.x, y: box.y + by.y };
}

export function resized(box: PanelBox, by: Point): PanelBox {
  return {
    ...box,
    width: Math.max(SMALLEST_PANEL.width, box.width + by.x),
    height: Math.max(SMALLEST_PANEL.height, box.height + by.y),
  };
}

/** Applies `change` to the selected panels as the pointer goes. */
export function dragSelection(start: PointerEvent, change: typeof moved, onClick?: () => void): void {
  if (focused.value.length > 0) return;
  const before = [...boxes.value].filter(([id]) => selectedIds.value.includes(id));
  const { zoom } = camera.value;
  followDrag(
    start,
    ({ x, y }) =>
      placePanels(before.map(([id, box]) => [id, change(box, { x: Math.round(x / zoom), y: Math.round(y / zoom) })])),
    (dragged) => (dragged ? saveLayout() : onClick?.()),
  );
}

/** On the background: with Shift a drag selects what it touches, and a plain click selects nothing. */
export function pressBackground(start: PointerEvent): void {
  const corner = { x: start.offsetX, y: start.offsetY, width: 0, height: 0 };
  followDrag(
    start,
    (offset) => {
      if (!start.shiftKey || focused.value.length > 0) return;
      marquee.value = boundsOf([corner, moved(corner, offset)]);
      const area = toCanvas(marquee.value, camera.value);
      select([...boxes.value].filter(([, box]) => overlap(box, area)).map(([id]) => id));
    },
    (dragged) => {
      marquee.value = null;
      if (!dragged) select([]);
    },
  );
}
