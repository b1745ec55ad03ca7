import type { Agent } from '../../agents/types.ts';
import type { PanelBox } from '../../app/protocol/commands.ts';
import { boundsOf, centreOf, overlap } from './geometry.ts';

type Size = Pick<PanelBox, 'width' | 'height'>;
type Member = Pick<Agent, 'id' | 'callerId'>;

const GAP = 26;
/** 80 columns by 20 rows, which the CLIs need to draw their dialogs whole. Past this the canvas zooms out instead. */
const SMALLEST_CELL: Size = { width: 660, height: 424 };
/** Longer lines are hard to read. */
const WIDEST_CELL = 1180;
const PLEASANT_RATIO = 1.3;

/** The columns and cell that show `count` panels largest in `area`. */
function gridFor(count: number, area: Size, widest: number): { columns: number; cell: Size } {
  const span = (cells: number, size: number): number => cells * (size + GAP) - GAP;
  const grids = Array.from({ length: count }, (_, index) => {
    const columns = index + 1;
    const rows = Math.ceil(count / columns);
    const zoom = Math.min(
      1,
      area.width / span(columns, SMALLEST_CELL.width),
      area.height / span(rows, SMALLEST_CELL.height),
    );
    const share = (room: number, cells: number): number => Math.floor((room / zoom + GAP) / cells - GAP + 1e-6);
    const [width, height] = [share(area.width, columns), share(area.height, rows)];
    const cell = { width: Math.min(widest, width), height };
    const awkwardness = Math.abs(Math.log(width / height / PLEASANT_RATIO)) + (columns * rows - count) / count;
    return { columns, cell, zoom, awkwardness };
  });
  return (
    grids.sort((a, b) => b.zoom - a.zoom || a.awkwardness - b.awkwardness)[0] ?? { columns: 1, cell: SMALLEST_CELL }
  );
}

/** Each agent, followed by those it brought. */
function callersFirst(members: Member[]): Member[] {
  const ordered = new Set<Member>();
  const add = (member: Member): void => {
    if (ordered.has(member)) return;
    ordered.add(member);
    members.filter(({ callerId }) => callerId === member.id).forEach(add);
  };
  members.filter(({ callerId }) => !members.some(({ id }) => id === callerId)).forEach(add);
  // Only agents that brought each other are left.
  members.forEach(add);
  return [...ordered];
}

/** A box for every member: the one the user gave it, else the free cell nearest its caller, else the first free cell. */
export function arrange(
  members: Member[],
  pinned: Record<string, PanelBox>,
  area: Size,
  widest = WIDEST_CELL,
): Map<string, PanelBox> {
  const boxes = new Map(members.flatMap(({ id }) => (pinned[id] ? [[id, pinned[id]] as const] : [])));
  const { columns, cell } = gridFor(members.length, area, widest);
  const origin = boxes.size > 0 ? boundsOf([...boxes.values()]) : { x: 0, y: 0 };
  const rows = Math.ceil(members.length / columns);
  const cellAt = (index: number): PanelBox => ({
    x: origin.x + (index % columns) * (cell.width + GAP),
    y: origin.y + Math.floor(index / columns) * (cell.height + GAP),
    ...cell,
  });
  const isFree = (box: PanelBox): boolean => ![...boxes.values()].some((other) => overlap(box, other));
  const firstFree = (): PanelBox => {
    let index = 0;
    while (!isFree(cellAt(index))) index++;
    return cellAt(index);
  };
  const freeBeside = (caller: PanelBox): PanelBox | undefined => {
    // Among panels placed by hand there may be no grid to keep to.
    const around = [
      { ...cell, x: caller.x + caller.width + GAP, y: caller.y },
      { ...cell, x: caller.x, y: caller.y + caller.height + GAP },
    ];
    const cells = Array.from({ length: columns * rows }, (_, index) => cellAt(index));
    const distance = (box: PanelBox): number =>
      Math.hypot(
        (centreOf(box).x - centreOf(caller).x) / cell.width,
        (centreOf(box).y - centreOf(caller).y) / cell.height,
      );
    return [...('width' in origin ? around : []), ...cells].filter(isFree).sort((a, b) => distance(a) - distance(b))[0];
  };

  for (const { id, callerId } of callersFirst(members)) {
    if (boxes.has(id)) continue;
    const caller = callerId === null ? undefined : boxes.get(callerId);
    boxes.set(id, (caller && freeBeside(caller)) ?? firstFree());
  }
  return boxes;
}
