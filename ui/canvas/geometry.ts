import type { Layout, PanelBox } from '../../app/protocol/commands.ts';

export type Camera = NonNullable<Layout['camera']>;
export type Point = Pick<PanelBox, 'x' | 'y'>;

export const MIN_ZOOM = 0.1;
export const MAX_ZOOM = 2;

export function centreOf({ x, y, width, height }: PanelBox): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function overlap(a: PanelBox, b: PanelBox): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function boundsOf(boxes: PanelBox[]): PanelBox {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}

/** The part of the canvas that a rectangle of the window shows. */
export function toCanvas(area: PanelBox, { x, y, zoom }: Camera): PanelBox {
  return { x: (area.x - x) / zoom, y: (area.y - y) / zoom, width: area.width / zoom, height: area.height / zoom };
}

/** Centres `box` in `area`, never enlarging it. */
export function cameraFitting(box: PanelBox, area: PanelBox): Camera {
  const zoom = Math.max(MIN_ZOOM, Math.min(1, area.width / box.width, area.height / box.height));
  const [from, to] = [centreOf(box), centreOf(area)];
  return { x: Math.round(to.x - from.x * zoom), y: Math.round(to.y - from.y * zoom), zoom };
}

/** Moves as little as will show all of `box`. Returns the same camera when it already does. */
export function cameraShowing(box: PanelBox, area: PanelBox, camera: Camera): Camera {
  const seen = toCanvas(area, camera);
  // Cameras are rounded to whole pixels, which may leave a sliver outside.
  const slack = 2 / camera.zoom;
  if (box.width > seen.width + slack || box.height > seen.height + slack) return cameraFitting(box, area);
  const shift = (start: number, size: number, seenStart: number, seenSize: number): number =>
    Math.max(0, seenStart - start) + Math.min(0, seenStart + seenSize - start - size);
  const dx = shift(box.x, box.width, seen.x, seen.width);
  const dy = shift(box.y, box.height, seen.y, seen.height);
  if (Math.abs(dx) <= slack && Math.abs(dy) <= slack) return camera;
  return { ...camera, x: Math.round(camera.x + dx * camera.zoom), y: Math.round(camera.y + dy * camera.zoom) };
}

/** The panel that an arrow key leads to: ahead in `direction`, and as little to the side as possible. */
export function neighbourOf(
  from: PanelBox,
  direction: Point,
  boxes: ReadonlyMap<string, PanelBox>,
): string | undefined {
  const origin = centreOf(from);
  const ahead = [...boxes].flatMap(([id, box]) => {
    const [dx, dy] = [centreOf(box).x - origin.x, centreOf(box).y - origin.y];
    const forward = dx * direction.x + dy * direction.y;
    return forward > 1 ? { id, cost: forward + 2 * Math.abs(dx * direction.y - dy * direction.x) } : [];
  });
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.id;
}
