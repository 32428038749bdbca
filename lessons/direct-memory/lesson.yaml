position: 26
minutes: 8
view: direct-memory

runs:
  video:
    program: Video.java
    jdk: 8
    flags: -XX:+UseSerialGC -Xms20m -Xmx20m -XX:MaxDirectMemorySize=10m -verbose:gc
  disabled: {like: video, flags: -XX:+DisableExplicitGC}
  reused: {like: disabled, program: Reused.java}
  upload: {like: video, program: Upload.java}
  raw: {like: video, program: Raw.java, flags: -XX:MaxMetaspaceSize=12m}

steps:
  - id: puzzle
    run: video
    opens: heap
    from: line 8
    to: line 9
    choice: tiny
    expect:
      - size of frame < 100
      - direct memory = 2 MB
      - heap used < 1 MB

  - id: dropped
    run: video
    veiled: true
    from: line 9
    to: 5th line 9
    number: direct memory
    within: 240
    expect:
      - young collections = 0
      - full collections = 0

  - id: order
    run: video
    from: 6th line 8
    to: 6th line 9
    order:
      limit: direct limit is reached
      collect: full collection begins
      clear: a phantom reference is queued
      free: native memory is freed

  - id: disabled
    run: disabled
    from: 6th line 8
    to: end
    choice: oom
    shows:
      answer: direct limit is reached
    expect:
      - out of memory errors >= 1
      - full collections = 0
      - heap used < 1 MB

  - id: slice
    run: upload
    from: line 14
    challenge:
      change: [references]
      at: line 16
      goal:
        - direct memory <= 1 MB
        - reply is reachable = 1
      moves:
        - header = null;
        - System.gc();
    expect:
      - full collections = 1
      - direct memory = 7 MB

  - id: limits
    run: raw
    from: line 13
    to: line 15
    choice: stays
    expect:
      - native memory = 30 MB
      - direct memory = 10 MB
      - full collections = 1
      - metaspace committed < 5 MB

  - id: challenge
    run: disabled
    from: direct limit is reached
    challenge:
      change: [code]
      goal:
        - out of memory errors = 0
        - native allocated >= 2 MB
      par: native allocated
      solution: reused

  - id: remember
    run: video
    from: 6th line 8
    to: 6th line 9
