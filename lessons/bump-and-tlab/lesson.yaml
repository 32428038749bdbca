position: 3
minutes: 9
view: allocation

# -Xint, or the compiler would notice that nobody eats the buns.
runs:
  shelf: {program: Shelf.java, jdk: 8, flags: -XX:+UseSerialGC -Xms8m -Xmx8m -Xmn3m -Xint -XX:-UseTLAB}
  holes:
    program: Shelf.java
    flags: --collector mark-sweep -Xmx2m
    acts:
      - line 11: System.gc();
  buffered: {program: Race.java, jdk: 8, flags: -XX:+UseSerialGC -Xms8m -Xmx8m -Xmn3m -Xint}
  shared: {like: buffered, flags: -XX:-UseTLAB}
  alone: {like: shared, flags: -XX:ActiveProcessorCount=1}
  tray: {program: Tray.java, jdk: 8, flags: -XX:+UseSerialGC -Xms8m -Xmx8m -Xmn1m -Xint -XX:TLABSize=64k}
  tiny: {like: buffered, flags: -XX:TLABSize=4k}
  tuned: {like: buffered, flags: -XX:TLABSize=320k}

steps:
  - id: bump
    run: shelf
    view: heap
    from: line 11
    to: line 12
    choice: top
    expect:
      - garbage objects = 2
      - young collections = 0

  - id: holes
    run: holes
    view: heap
    from: pause ends
    to: line 12
    choice: second
    expect:
      - loaf is reclaimed = 1
      - roll is reclaimed = 1

  - id: race
    run: shared
    from: line 7
    to: line 9
    choice: next
    expect:
      - swap retries > 1000
      - top moves > 10000

  - id: tlab
    run: buffered
    beside: [shared]
    from: line 7
    to: line 9
    choice: dozens
    expect:
      - top moves < 60
      - top moves > 12
      - swap retries = 0

  - id: outside
    run: tray
    from: line 14
    to: line 15
    choice: outside
    expect:
      - objects outside tlabs > objects outside tlabs at from
      - tlab refills = tlab refills at from

  - id: waste
    run: tray
    from: line 16
    to: line 17
    choice: lost
    expect:
      - tlab waste at from = 0
      - tlab waste > 0
      - tlab waste < 1 KB
      - tlab refills > tlab refills at from

  - id: compare
    run: buffered
    from: line 9
    table:
      runs: [shared, alone, buffered]
      measures: [top moves, swap retries, contention time]
    several: [heap, processors]
    shows:
      answer: line 9
    expect:
      - swap retries in alone = 0

  - id: challenge
    run: tiny
    from: line 9
    challenge:
      change: [flags]
      goal:
        - top moves <= 10
        - young collections = 0
        - young size <= 3 MB
      par: top moves
      solution: tuned

  - id: remember
    run: buffered
    from: line 7
    to: line 9
