position: 20
minutes: 10

# Pretenuring sends every large array straight to old, so each run is about old alone. The programs
# sleep while a cycle runs, and acts do the racing, so nothing hangs on the speed of a thread.
runs:
  late:
    program: Studio.java
    jdk: 8
    flags: >-
      -XX:+UseConcMarkSweepGC -XX:+UseCMSInitiatingOccupancyOnly -Xms18m -Xmx18m -Xmn2m
      -XX:PretenureSizeThreshold=512k -XX:CMSWaitDuration=100 -XX:+PrintGCDetails
  tuned: {like: late, flags: -XX:CMSInitiatingOccupancyFraction=70}
  unasked: {like: tuned, flags: -XX:-UseCMSInitiatingOccupancyOnly}
  outrun:
    like: tuned
    acts:
      - concurrent mark begins: byte[] trailer = new byte[4 * 1024 * 1024];
  patient:
    like: tuned
    acts:
      - reset begins: byte[] trailer = new byte[4 * 1024 * 1024];
  album: {like: late, program: Album.java}
  deferred: {like: album, flags: -XX:CMSFullGCsBeforeCompaction=5}
  never: {like: album, flags: -XX:-UseCMSCompactAtFullCollection}
  gallery: {like: tuned, program: Gallery.java}

steps:
  - id: race
    run: tuned
    from: concurrent mark begins
    to: cycle ends
    choice: free
    shows:
      answer: an object is swept
    try:
      - byte[] trailer = new byte[4 * 1024 * 1024];
    expect:
      - old free at from < 3 MB
      - garbage at from > 7 MB
      - garbage at remark begins > 7 MB
      - concurrent mode failures in tried = 1
      - concurrent mode failures in patient = 0
      - full collections in patient at an act is done = 0

  - id: fallback
    run: outrun
    from: concurrent mark begins
    to: an act is done
    order:
      abandon: concurrent mode failure
      mark: marking begins
      slide: sliding begins
      grant: an act is done
    expect:
      - cycles = 0
      - full collections = 1
      - out of memory errors = 0

  - id: start
    run: unasked
    from: line 8
    to: cycle begins
    choice: half
    expect:
      - old size = 16 MB
      - old used > 9 MB
      - old used < 10 MB
      - old used in tuned at cycle begins > 13 MB
      - full collections in late > 0

  - id: tune
    run: late
    from: full collection begins
    challenge:
      change: [flags]
      goal:
        - full collections = 0
        - cycles > 0
        - heap size <= 18 MB
      par: cycles
      solution: tuned
    expect:
      - cycles at end = 0
      - old used at from > 15 MB

  - id: holes
    run: album
    from: line 14
    to: line 15
    choice: full
    shows:
      answer: full collection begins
      error: full collection ends
    expect:
      - cycles = 1
      - old free at from > 7 MB
      - largest old hole at from < 2 MB
      - garbage at from = 0
      - full collections = 1
      - eden size < 3 MB

  - id: flags
    run: deferred
    beside: [album]
    from: line 14
    to: line 15
    choice: two
    shows:
      one: compaction is skipped
      six: 2nd full collection begins
      error: 2nd full collection ends
    expect:
      - full collections = 2
      - full collections in never = 2
      - full collections in album = 1
      - moved at full collection ends = 0

  - id: fragment
    run: gallery
    from: line 10
    challenge:
      change: [references]
      at: cycle ends
      goal:
        - old free >= 7 MB
        - largest old hole < 3 MB
      moves:
        - prints[1] = null;
        - prints[3] = null;
        - prints[5] = null;

  - id: remember
    run: album
    from: full collection begins
    to: full collection ends
