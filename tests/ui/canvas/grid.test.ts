import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { boundsOf, cameraFitting, cameraShowing, neighbourOf, overlap, toCanvas } from '../../../ui/canvas/geometry.ts';
import { arrange } from '../../../ui/canvas/grid.ts';

const LAPTOP = { x: 20, y: 20, width: 1240, height: 650 };
const cast = (count: number) =>
  Array.from({ length: count }, (_, index) => ({ id: `${index}`, callerId: null as string | null }));
const coordinate = fc.integer({ min: -3000, max: 3000 });
const length = fc.integer({ min: 240, max: 2000 });
const anyBox = fc.record({ x: coordinate, y: coordinate, width: length, height: length });

test('whoever called whom, everyone gets a box, placed panels stay, and no newcomer covers anyone', async () => {
  const member = fc.record({ caller: fc.option(fc.nat(20)), box: fc.option(anyBox, { freq: 2 }) });
  await fc.assert(
    fc.property(fc.array(member, { maxLength: 20 }), anyBox, (drawn, area) => {
      const members = drawn.map(({ caller }, index) => ({
        id: `${index}`,
        callerId: caller === null ? null : `${caller}`,
      }));
      const pinned = Object.fromEntries(drawn.flatMap(({ box }, index) => (box ? [[`${index}`, box]] : [])));
      const boxes = arrange(members, pinned, area);
      expect(boxes.size).toBe(members.length);
      for (const [id, box] of boxes) {
        if (pinned[id]) expect(box).toBe(pinned[id]);
        else expect([...boxes.values()].filter((other) => overlap(box, other))).toEqual([box]);
      }
    }),
    { seed: 4, numRuns: 150 },
  );
});

test('a colleague opens beside its caller, wherever the caller is', () => {
  for (let caller = 0; caller < 11; caller++) {
    const boxes = arrange([...cast(11), { id: 'colleague', callerId: `${caller}` }], {}, LAPTOP);
    const around = [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ].map(([x, y]) => neighbourOf(boxes.get(`${caller}`)!, { x, y }, boxes));
    expect(around).toContain('colleague');
  }
});

test('the fitted camera shows every panel of the grid', () => {
  for (let count = 1; count <= 40; count++) {
    const all = boundsOf([...arrange(cast(count), {}, LAPTOP).values()]);
    const camera = cameraFitting(all, LAPTOP);
    const seen = toCanvas(LAPTOP, camera);
    expect(Math.max(all.width - seen.width, all.height - seen.height)).toBeLessThan(1);
    expect(cameraShowing(all, LAPTOP, camera)).toBe(camera);
  }
});

test('showing a panel that is out of sight pans without zooming, and no further than needed', () => {
  const camera = cameraShowing({ x: 2000, y: 100, width: 600, height: 400 }, LAPTOP, { x: 0, y: 0, zoom: 1 });
  expect(camera).toEqual({ x: 1260 - 2600, y: 0, zoom: 1 });
});

test('panels take the whole height of a tall window', () => {
  const boxes = arrange(cast(3), {}, { width: 2520, height: 1290 });
  expect(boundsOf([...boxes.values()]).height).toBeGreaterThan(1280);
});
