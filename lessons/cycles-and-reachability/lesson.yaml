position: 5
minutes: 9
view: graph

runs:
  chain: {program: Chain.java, flags: --collector refcount -Xmx1m}
  counting: {program: Pairs.java, flags: --collector refcount -Xmx1m}
  tracing: {program: Pairs.java, flags: --collector mark-sweep -Xmx1m}
  checkout: {like: tracing, program: Checkout.java}
  counted: {like: counting, program: Line.java}
  traced: {like: tracing, program: Line.java}
  hotspot: {program: Proof.java, jdk: 8, flags: -XX:+UseSerialGC -Xms20m -Xmx20m -Xmn10m -verbose:gc}

steps:
  - id: count
    run: chain
    from: line 9
    to: line 14
    number: count of cat
    expect:
      - count of cat at from = 1
      - count of cat at line 12 = 3

  - id: cascade
    run: chain
    from: line 14
    to: bob is freed
    pick: is reclaimed
    expect:
      - count of cat = 1

  - id: cycle
    run: counting
    from: line 13
    to: counts are checked
    choice: stay
    shows:
      cascade: line 14
      ann: line 14
    expect:
      - count of ann at from = 2
      - count of ann = 1
      - count of bob = 1
      - count of dan = 1
      - dan is reachable
      - Person is reclaimed at end = 0

  - id: trace
    run: tracing
    beside: [counting]
    from: line 14
    to: full collection ends
    order:
      stop: pause begins
      cat: cat is marked
      dan: dan is marked
      sweep: ann is swept
    expect:
      - garbage objects = 0
      - garbage objects in counting = 2

  - id: roots
    run: checkout
    from: line 11
    to: sweeping begins
    several: [order, receipt]
    shows:
      banner: banner is swept
      order: order is marked
      item: item is marked
      receipt: receipt is marked
    expect:
      - item is reachable
      - receipt is reachable

  - id: when
    run: traced
    beside: [counted]
    from: line 13
    try:
      - ann.friend = null;
      - System.gc();
    expect:
      - garbage objects in tried at an act is done = 2
      - garbage objects in tried at 1st pause ends = 0

  - id: hotspot
    run: hotspot
    view: heap
    from: line 11
    to: pause ends
    choice: both
    expect:
      - heap used < 500 KB
      - Person is reclaimed = 2

  - id: challenge
    run: traced
    beside: [counted]
    from: line 13
    to: line 15
    challenge:
      change: [references]
      at: line 15
      goal:
        - Person is garbage in counted >= 3
        - Person is reclaimed in traced >= 3
      moves:
        - ann.friend.friend.friend = ann;
        - ann = null;

  - id: remember
    run: tracing
    beside: [counting]
    from: line 14
    to: full collection ends
