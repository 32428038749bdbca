position: 22
minutes: 10

runs:
  # The regions are of 16 KB. The first is full of live objects, and the next two are half paper.
  # System.gc() waits for its cycle, so the acts stand for another thread of the program.
  depot: {program: Depot.java, jdk: 21, flags: --collector concurrent-compact -Xmx256k -verbose:gc}
  early:
    like: depot
    acts:
      - relocation begins: byte[] lamp = shelf.lamp;
  thrice:
    like: depot
    acts:
      - remap begins: byte[] vase = shelf.vase;
      - byte[] again = shelf.vase;
      - byte[] load = van.load;

  g1: {program: Feed.java, jdk: 21, flags: -XX:+UseG1GC -Xms16m -Xmx16m}
  roomy: {program: Feed.java, jdk: 21, flags: --collector concurrent-compact -Xmx16m -verbose:gc}
  tight: {like: roomy, flags: -Xmx4m}

  shapes: {program: Shapes.java, jdk: 21, flags: -XX:+UseSerialGC -Xmx16m}
  compact: {like: shapes, flags: --compact-headers}
  post: {like: shapes, program: Post.java}
  lean: {like: compact, program: Lean.java}

steps:
  - id: puzzle
    run: depot
    from: lamp is relocated
    choice: lost
    shows:
      answer: regions are freed
      lost: shelf is remapped
    expect:
      - references remapped = 0
      - lamp is reachable

  - id: pause
    run: depot
    from: relocation set is chosen
    to: relocation begins
    choice: clock
    shows:
      none: clock is relocated
      all: lamp is relocated
      roots: clock is relocated
    expect:
      - moved at from = 0
      - moved = 3088 B

  - id: read
    run: early
    from: relocation begins
    to: an act is done
    choice: copies
    expect:
      - barrier copies = 1
      - references healed = 1
      - moved at cycle ends = 9264 B
    try:
      - byte[] piano = shelf.piano;

  - id: heal
    run: thrice
    from: remap begins
    to: 3rd an act is done
    number: references healed
    shows:
      answer: 2nd an act is done
    expect:
      - references healed = 2
      - references healed at 2nd an act is done = 1
      - barrier copies = 0

  - id: overtake
    run: depot
    from: relocation begins
    challenge:
      change: [references]
      at: cycle ends
      goal:
        - barrier copies = 2
        - references remapped = 0
        - references healed >= 3
      moves:
        - byte[] lamp = shelf.lamp;
        - byte[] again = shelf.vase;
        - byte[] load = van.load;

  - id: price
    run: tight
    from: initial mark begins, then concurrent mark begins
    to: from, then pause begins
    table:
      runs: [g1, roomy, tight]
      measures: [longest pause, heap size]
    choice: waits
    shows:
      answer: to, then pause ends
    expect:
      - allocation stalls = 1
      - allocation stalls in roomy = 0
      - out of memory errors at end = 0
      - full collections at end = 0
      - longest pause in roomy < longest pause in g1
      - longest pause in tight > longest pause in roomy

  - id: headers
    run: shapes
    beside: [compact]
    view: object
    from: line 4
    to: line 7
    several: [stamp, point]
    shows:
      count: line 5
      stamp: line 6
    expect:
      - size of box = 32 B
      - size of box in compact = 24 B
      - size of count = 16 B
      - size of count in compact = 16 B
      - size of stamp = 24 B
      - size of stamp in compact = 16 B
      - size of point = 24 B
      - size of point in compact = 16 B

  - id: shrink
    run: post
    view: object
    from: line 8
    challenge:
      change: [flags, code]
      goal:
        - instance bytes <= 1600 B
        - Parcel is allocated >= 100
        - Parcel is reclaimed = 0
      par: instance bytes
      solution: lean
    expect:
      - size of parcel = 24 B

  - id: remember
    run: early
    from: relocation begins
    to: cycle ends
