position: 18
minutes: 10

# One worker keeps the pauses long enough for a goal in whole milliseconds. InitialHeapSize, unlike -Xms, lets
# the heap shrink. AlwaysTenure empties the survivor spaces, so that Eden's size is all that changes.
runs:
  billing: {program: Billing.java, jdk: 8, flags: -XX:+UseParallelGC -verbose:gc}
  usual: {like: billing, flags: -XX:ParallelGCThreads=1 -XX:InitialHeapSize=512m -Xmx1g -XX:NewRatio=5 -XX:+AlwaysTenure}
  small: {like: usual, flags: -XX:-UseAdaptiveSizePolicy -XX:NewSize=32m}
  large: {like: usual, flags: -XX:-UseAdaptiveSizePolicy -XX:NewSize=160m}
  easy: {like: usual, flags: -XX:GCTimeRatio=19}
  brief: {like: usual, flags: -XX:MaxGCPauseMillis=1}
  plain: {like: billing, flags: -XX:ParallelGCThreads=1 -Xms640m -Xmx640m}
  team: {like: billing, program: Archive.java, flags: -XX:ParallelGCThreads=4 -Xms22m -Xmx22m -Xmn10m -XX:+AlwaysTenure}
  tuned: {like: usual, flags: -XX:-UseAdaptiveSizePolicy -XX:NewSize=56m}

steps:
  - id: puzzle
    run: small
    beside: [large]
    view: pauses
    from: 1st pause ends
    to: end
    several: [shorter, longer]
    expect:
      - longest pause < longest pause in large
      - pause time > pause time in large
      - young collections > young collections in large
      - full collections = 0

  - id: grow
    run: usual
    from: 1st young collection ends
    to: eden is resized
    choice: grow
    expect:
      - pause share at 1st pause ends > 1%
      - eden size > eden size at from

  - id: ratio
    run: easy
    from: 1st young collection ends
    to: 10th goals are weighed for eden
    choice: five
    expect:
      - pause share at end < 5%
      - eden size < eden size at from
      - eden size at end < eden size

  - id: pause
    run: brief
    beside: [usual]
    from: 1st young collection ends
    to: 15th goals are weighed for eden
    choice: shrink
    shows:
      answer: goals are weighed for eden
    expect:
      - longest pause > 1 ms
      - eden size < eden size at from
      - pause time at end > pause time in usual at end

  - id: compare
    run: brief
    beside: [usual]
    view: pauses
    from: end
    table:
      runs: [usual, easy, brief]
      measures: [eden size, young collections, pause share]
    choice: usual
    expect:
      - pause share in usual > 1%
      - pause share in usual < pause share in easy
      - pause share in easy < pause share

  - id: survivors
    run: plain
    from: 1st young collection begins
    to: 7th pause ends
    several: [survivors, threshold, eden]
    shows:
      answer: 5th threshold is chosen
    expect:
      - tenuring threshold at 1st pause ends = 7
      - tenuring threshold < 7
      - survivor size < survivor size at from
      - eden size > eden size at from
      - heap size = heap size at from

  - id: old
    run: team
    view: lanes
    from: before 4th pause begins
    to: from, then pause ends
    choice: stopped
    expect:
      - workers = 4
      - full collections at from = 0
      - full collections = 1

  - id: challenge
    run: brief
    view: pauses
    from: end
    challenge:
      change: [flags]
      goal:
        - longest pause <= 1.6 ms
        - pause share <= 6%
        - workers <= 1
        - heap size <= 1024 MB
      par: pause time
      solution: tuned

  - id: remember
    run: brief
    beside: [usual]
    view: pauses
    from: end
