position: 6
minutes: 10
view: graph

runs:
  studio:
    program: Studio.java
    jdk: 8
    flags: -XX:+UseSerialGC -Xms16m -Xmx16m -Xmn4m -XX:+PrintGC
  gallery: {like: studio, program: Gallery.java}
  darkroom: {like: studio, program: Darkroom.java}
  printer: {like: studio, program: Printer.java}
  viewer: {like: studio, program: Viewer.java}
  scan: {like: studio, program: Scan.java}
  loop: {like: studio, program: ScanInLoop.java}
  compiled: {like: scan, flags: -Xcomp}
  interpreted: {like: scan, flags: -Xint}

steps:
  - id: puzzle
    run: studio
    from: line 15
    to: full collection ends
    pick: survives
    among: [Photo]
    expect:
      - Photo is reachable = 4
      - thumbnail is reclaimed
      - print is reclaimed

  - id: challenge
    run: gallery
    from: line 21
    to: line 22
    challenge:
      change: [references]
      at: line 22
      goal:
        - Photo is reclaimed = 1
        - Letter is reachable = 1
      moves:
        - sunset = null;
        - wall = null;
        - ALBUM[0] = null;

  - id: lock
    run: darkroom
    from: line 14
    to: full collection ends
    choice: lock
    expect:
      - Photo is strongly reachable = 1
      - Photo is reclaimed at end = 1

  - id: native
    run: printer
    from: line 13
    to: 3rd full collection ends
    number: full collections
    expect:
      - full collections = 3
      - Photo is reclaimed = 1
      - Photo is reachable at line 17 = 1

  - id: statics
    run: viewer
    from: line 10
    to: full collection ends
    number: Photo is reclaimed
    try:
      - line 14: HISTORY.clear();
    expect:
      - Photo is reclaimed = 2
      - Photo is reclaimed in tried = 5

  - id: stale
    run: scan
    beside: [loop]
    view: heap
    from: line 8
    to: before OutOfMemoryError is thrown
    choice: plain
    shows:
      neither: OutOfMemoryError is thrown
    expect:
      - out of memory errors at end = 1
      - front is reachable
      - front is garbage in loop
      - out of memory errors in loop at end = 0

  - id: nulling
    run: interpreted
    beside: [compiled]
    view: heap
    from: line 6
    to: before OutOfMemoryError is thrown
    choice: dead
    shows:
      answer: line 9
    expect:
      - out of memory errors at end = 1
      - out of memory errors in compiled at end = 0
      - front is reclaimed in compiled

  - id: remember
    run: studio
    from: line 15
    to: full collection ends
