position: 19
minutes: 10
view: graph

runs:
  # Pretenuring puts every object in old, which is all that a cycle collects. Each System.gc()
  # starts a cycle and waits for its end, so the acts stand for another thread of the program.
  calm:
    program: Browser.java
    jdk: 8
    flags: >-
      -XX:+UseConcMarkSweepGC -XX:+ExplicitGCInvokesConcurrent -Xms20m -Xmx20m -Xmn4m
      -XX:PretenureSizeThreshold=8 -XX:-UseTLAB -XX:+PrintGCDetails
  before:
    like: calm
    acts:
      - concurrent mark begins: cache.photo = null;
  after:
    like: calm
    acts:
      - cache is scanned: cache.photo = null;
  guarded:
    like: calm
    acts:
      - cache is scanned: cache.video = window.page.video;
      - window.page.video = null;
  unguarded: {like: guarded, flags: --barrier none}
  local:
    like: after
    acts:
      - Text text = window.page.text;
      - window.page.text = null;

  # The seats make marking last for about two young collections.
  server:
    program: Server.java
    jdk: 8
    flags: -XX:+UseConcMarkSweepGC -Xms20m -Xmx20m -Xmn2m -XX:+PrintGCDetails -XX:+UseCMSInitiatingOccupancyOnly
  late: {like: server, flags: -XX:CMSInitiatingOccupancyFraction=85}
  early: {like: server, flags: -XX:CMSInitiatingOccupancyFraction=60}

steps:
  - id: puzzle
    run: after
    from: line 11
    choice: alive
    shows:
      held: an act is done
      alive: photo is marked
      time: photo is spared
      young: photo is allocated
    expect:
      - photo is garbage
      - draft is reclaimed
      - undo is reclaimed
      - eden used at line 10 = 0

  - id: colours
    run: calm
    from: initial mark begins
    to: undo is swept
    order:
      roots: window is marked
      grey: page is marked
      black: text is marked
      remark: remark begins
      sweep: draft is swept
    expect:
      - window is white at from
      - page is grey at page is marked
      - text is black at text is marked

  - id: before
    run: before
    from: concurrent mark begins
    to: undo is swept
    pick: is reclaimed
    try:
      - window.page = null;
    expect:
      - cache is grey at from
      - photo is white at from
      - photo is reclaimed
      - floating objects at cycle ends = 0
      - page is reclaimed in tried at cycle ends
      - text is reclaimed in tried at cycle ends
      - video is reclaimed in tried at cycle ends

  - id: after
    run: after
    from: cache is scanned
    to: photo is swept
    number: cycles
    shows:
      answer: photo is spared
    try:
      - cache.photo = null;
      - window is scanned: window.page = null;
    expect:
      - photo is black at from
      - cycles = 1
      - photo is white at 2nd concurrent sweep begins
      - text is white in tried at 2nd an act is done
      - floating objects in tried at cycle ends = 4

  - id: barrier
    run: guarded
    beside: [unguarded]
    from: cache is scanned
    to: video is spared
    choice: freed
    shows:
      page: page is scanned in unguarded
      cache: concurrent sweep begins in unguarded
      floats: video is lost in unguarded
    try:
      - cache.video = window.page.video;
      - window.page.video = null;
    expect:
      - cache is black at from
      - video is white at from
      - lost objects in unguarded = 1
      - lost objects = 0
      - video is black

  - id: remark
    run: local
    from: remark begins
    to: from, then text is marked
    several: [variable, dead]
    shows:
      unmark: photo is spared
      dead: draft is swept
    expect:
      - text is white at from
      - text is black
      - photo is floating
      - draft is white

  - id: cost
    run: late
    view: heap
    from: cycle begins, then young collection ends, then pause begins
    to: full collection ends, then pause ends
    choice: stop
    shows:
      error: full collection ends
      wait: concurrent mode failure
      grow: concurrent mode failure
    expect:
      - upload is floating at from
      - old free at from < eden used at from
      - concurrent mode failures = 1
      - out of memory errors at end = 0
      - old size = old size at from
      - full collections in early = 0
      - floating garbage in early > 1 MB

  - id: challenge
    run: calm
    from: concurrent mark begins
    challenge:
      change: [references]
      at: cycle ends
      goal:
        - page is garbage
        - text is garbage
        - video is reclaimed
        - window is reachable
      moves:
        - window.page.video = null;
        - window is scanned: window.page = null;

  - id: remember
    run: after
    from: an act is done
    to: photo is spared
