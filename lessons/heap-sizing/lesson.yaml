position: 4
minutes: 9
view: sizing

runs:
  small:
    program: Gallery.java
    jdk: 8
    flags: -XX:+UseSerialGC -XX:+PrintGCDetails -Xms12m -Xmx48m
  fixed:
    program: Gallery.java
    flags: -XX:+UseSerialGC -XX:+PrintGCDetails -Xms48m -Xmx48m
  laptop:
    program: Gallery.java
    flags: -XX:+UseSerialGC -XX:+PrintGCDetails -XX:MaxRAM=2g
  server:
    program: Gallery.java
    flags: -XX:+UseSerialGC -XX:+PrintGCDetails -XX:MaxRAM=3g
  quarter: {like: fixed, flags: -XX:NewRatio=3}
  half: {like: fixed, flags: -Xmn24m}
  headstart: {like: small, flags: -XX:NewSize=8m}
  pinned: {like: small, flags: -Xmn8m}
  snug:
    program: Gallery.java
    flags: -XX:+UseSerialGC -XX:+PrintGCDetails -Xms24m -Xmx24m
  ten: {like: snug, flags: -Xmn10m}
  roomy: {like: ten, flags: -XX:SurvivorRatio=3}
  greedy: {like: snug, flags: -Xmn18m}
  cramped:
    program: Gallery.java
    flags: -XX:+UseSerialGC -XX:+PrintGCDetails -Xms12m -Xmx24m
  tuned: {like: snug, flags: -Xmn11m}

steps:
  - id: reserved
    run: small
    from: line 5
    to: 1st full collection begins, then pause ends
    choice: some
    shows:
      late: 1st young collection begins
      fails: end
    retune: fixed
    expect:
      - heap committed at from = 12 MB
      - heap committed > 14 MB
      - heap committed at end < 48 MB
      - full collections in fixed = 0
      - young collections in fixed < young collections at end

  - id: defaults
    run: laptop
    choice: third
    retune: server
    expect:
      - heap committed = 32 MB
      - heap size = 512 MB
      - young size in server = 256 MB
      - heap size in server = 768 MB
      - heap committed in server at start = 48 MB

  - id: ratio
    run: fixed
    choice: twelve
    retune: half
    expect:
      - young size = 16 MB
      - young size in quarter = 12 MB
      - old size in half = 24 MB
      - young collections in half < young collections at end

  - id: newsize
    run: small
    several: [start, limit, old]
    retune: headstart
    expect:
      - young committed in pinned at start = 8 MB
      - young committed in pinned at end = 8 MB
      - young size in pinned = 8 MB
      - heap size in pinned = 48 MB
      - old size in pinned at start = 4 MB
      - eden size in pinned < 8 MB
      - young committed in headstart at start = 8 MB
      - young size in headstart = 16 MB

  - id: survivors
    run: ten
    number: eden size in roomy
    within: 150
    retune: roomy
    expect:
      - eden size = 8 MB
      - survivor size = 1 MB
      - survivor size in roomy = 2 MB
      - young collections in roomy > young collections at end

  - id: squeeze
    run: greedy
    from: line 5
    to: 2nd full collection ends
    choice: full
    shows:
      fails: end
    expect:
      - old size at end = 6 MB
      - full collections in snug = 0
      - full collections at end > 1
      - out of memory errors at end = 0

  - id: challenge
    run: cramped
    challenge:
      change: [flags]
      goal:
        - full collections = 0
        - young collections <= 7
        - heap size <= 24 MB
      par: young collections
      solution: tuned
    expect:
      - full collections at end > 0
      - young collections in snug > 7

  - id: remember
    run: small
    from: line 5
    to: 1st full collection begins, then pause ends
