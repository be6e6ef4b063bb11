# What Android Automotive's VHAL defines beside its properties.

# The fan directions that may be set.
flags: [1, 2, 3, 4, 6]

# Area ids, by row and physical side, or by end. A number alone is the one area of a thing that the car has once.
areas:
  seat: {1 left: 0x1, 1 right: 0x4, 2 left: 0x10, 2 right: 0x40, 3 left: 0x100, 3 right: 0x400}
  window: {1 left: 0x10, 1 right: 0x40, 2 left: 0x100, 2 right: 0x400, front: 0x1, rear: 0x2}
  door: {1 left: 0x1, 1 right: 0x4, 2 left: 0x10, 2 right: 0x40}
  roof: {front: 0x10000, rear: 0x20000}
  trunk: 0x20000000
  hood: 0x10000000
  mirrors: 0x3

# Nobody names a centre seat: it goes with its row, when both seats beside it do. Each is given with those two.
centres: {0x2: 0x5, 0x20: 0x50, 0x200: 0x500}
# The one that a car is taken to have, unless its profile lists its areas.
usual_centre: 0x20
