position: 21
minutes: 10

runs:
  # Promoting at once fills old in the order of the photos, and tolerating no waste keeps every candidate in the list.
  shop:
    program: Catalogue.java
    jdk: 21
    flags: >-
      -XX:+UseG1GC -Xms40m -Xmx40m -XX:MaxGCPauseMillis=26 -XX:ParallelGCThreads=1
      -XX:MaxTenuringThreshold=0 -XX:G1HeapWastePercent=0 -Xlog:gc
  relaxed: {like: shop, flags: -XX:MaxGCPauseMillis=200}
  strict: {like: shop, flags: -XX:MaxGCPauseMillis=1}
  crammed: {like: strict, flags: -Xms20m -Xmx20m}

  # System.gc() starts a cycle and waits for its end, so the acts stand for another thread of the program.
  desk:
    program: Desk.java
    jdk: 21
    flags: -XX:+UseG1GC -Xms16m -Xmx16m -XX:+ExplicitGCInvokesConcurrent -XX:MaxTenuringThreshold=0 -Xlog:gc
  moved:
    like: desk
    acts:
      - desk is scanned: desk.reading = desk.shelf.book;
      - desk.shelf.book = null;
  unguarded: {like: moved, flags: --barrier none}

  scans:
    program: Scans.java
    jdk: 21
    flags: -XX:+UseG1GC -Xms48m -Xmx48m -Xlog:gc
  roomy: {like: scans, flags: -XX:G1HeapRegionSize=4m}

steps:
  - id: puzzle
    run: relaxed
    from: 3rd pause begins
    to: 3rd pause ends
    choice: few
    shows:
      few: from, then collection set is chosen
      resume: from, then regions are freed
      beside: from, then an object is promoted
    expect:
      - regions = 40
      - old regions chosen = 0
      - predicted pause <= 200 ms

  - id: humongous
    run: shop
    from: line 17
    to: banner is allocated
    choice: two
    expect:
      - humongous regions at from = 2
      - humongous regions = 4
      - size of banner > 1 MB

  - id: cycle
    run: shop
    from: cycle begins
    to: 1st mixed collection begins
    order:
      initial: initial mark begins
      concurrent: concurrent mark begins
      remark: remark begins
      cleanup: cleanup begins
      mixed: mixed collection begins
    expect:
      - old regions at cycle ends = old regions at from

  - id: satb
    run: moved
    view: graph
    from: 1st an act is done
    to: 2nd an act is done
    choice: target
    shows:
      answer: from, then an act is done
      roots: remark begins
    try:
      - desk.reading = null;
      - desk.shelf.book = null;
    expect:
      - Desk is black at from
      - Shelf is grey at from
      - Book is white at from
      - Book is grey at 2nd an act is done
      - Book is reachable at cycle ends
      - lost objects in unguarded = 1
      - Book is floating in tried at cleanup begins

  - id: budget
    run: shop
    from: 1st mixed collection begins
    to: 1st mixed collection ends
    pick: collection set
    shows:
      answer: from, then collection set is chosen
    expect:
      - old regions chosen = 3
      - predicted pause <= 26 ms
      - longest pause < 1 ms

  - id: remembered
    run: shop
    from: 1st mixed collection begins
    choice: cards
    shows:
      answer: from, then card scan begins

  - id: goal
    run: crammed
    from: full collection begins
    table:
      runs: [relaxed, shop, strict]
      measures: [young collections, mixed collections, pause time]
    several: [smaller, total, missed]
    shows:
      answer: full collection ends
    expect:
      - young collections in relaxed < young collections in shop
      - young collections in shop < young collections in strict
      - mixed collections in relaxed < mixed collections in strict
      - pause time in relaxed < pause time in strict
      - longest pause in crammed > 1 ms

  - id: challenge
    run: scans
    from: 4th pause begins
    challenge:
      change: [flags]
      goal:
        - humongous objects = 0
        - region size >= 1 MB
        - heap size <= 48 MB
        - allocated >= 160 MB
      par: young collections
      solution: roomy

  - id: remember
    run: shop
    from: 2nd mixed collection ends
