position: 7
minutes: 10
view: graph

runs:
  four: {program: FourWays.java, jdk: 8, flags: -XX:+UseSerialGC -Xms10m -Xmx10m -Xmn2m -verbose:gc}
  gallery: {like: four, program: Gallery.java}
  idle: {like: four, program: Idle.java, flags: -Xmn4m}
  farewell: {like: four, program: Farewell.java}
  worker: {like: four, program: Worker.java}
  viewer: {like: four, program: Viewer.java}
  soft: {like: four, program: solution/Viewer.java}

steps:
  - id: alone
    run: gallery
    from: line 21
    to: full collection ends
    pick: survives
    among: [Photo]

  - id: puzzle
    run: four
    from: line 12
    to: line 15
    several: [soft, weak]
    shows:
      soft: soft is kept
      weak: weak is kept
      none: photo is marked
      phantom: phantom is kept
    expect:
      - photo is softly reachable at line 14
      - references cleared at line 14 = 0

  - id: pressure
    run: four
    veiled: true
    from: line 15
    to: line 16
    choice: together
    shows:
      error: video is allocated
      weak: from, then weak is kept
      soft: phantom is cleared
    expect:
      - references cleared at 2nd full collection ends = 0
      - references cleared at 3rd full collection ends = 3
      - out of memory errors at end = 0
      - old free at from < 6 MB

  - id: hand
    run: gallery
    from: line 21
    try:
      - album.a = new WeakReference<>(album.a);
      - album.c = album.c.get();
      - System.gc();
    expect:
      - sea is reclaimed in tried at pause ends
      - lake is strongly reachable in tried at pause ends

  - id: idle
    run: idle
    veiled: true
    from: line 10
    to: idle is cleared
    number: full collections
    expect:
      - full collections = 3
      - young collections = 0
      - Photo is softly reachable at line 14 = 1
      - heap used < 3 MB

  - id: queue
    run: farewell
    from: line 16
    to: 2nd line 20
    order:
      weak: weak is queued
      finalize: line 7
      again: 2nd full collection begins
      phantom: phantom is queued
    expect:
      - photo is reclaimed at line 7 = 0
      - photo is reclaimed

  - id: threadlocal
    run: worker
    from: line 7
    to: full collection ends
    choice: value
    shows:
      both: an object is marked
      neither: a weak reference is cleared
      key: an object is marked
    expect:
      - key is reclaimed
      - Session is strongly reachable

  - id: challenge
    run: viewer
    view: heap
    from: 9th line 10
    challenge:
      change: [code]
      goal:
        - out of memory errors = 0
        - Photo is allocated <= 30
        - allocated >= 22 MB
      par: Photo is allocated
      solution: soft
    expect:
      - out of memory errors at end = 1
      - pixels is allocated = pixels is allocated at end
      - Photo is allocated in soft > 22

  - id: remember
    run: gallery
    from: line 21
    to: full collection ends
