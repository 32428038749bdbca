position: 31
minutes: 9
view: pauses

# The heap is 256 MB and one worker collects, so that a pause copies enough to be measured in milliseconds.
runs:
  base: {program: Ticker.java, jdk: 21, flags: -XX:+UseG1GC -Xms256m -Xmx256m -XX:ParallelGCThreads=1 -XX:MaxGCPauseMillis=2}
  sick: {like: base, flags: -Xmn120m}
  stricter: {like: sick, flags: -XX:MaxGCPauseMillis=1}
  tuned: {like: base, flags: -Xmn26m}

steps:
  - id: symptom
    run: sick
    from: line 10
    choice: young
    expect:
      - longest pause > 4 ms
      - full collections = 0

  - id: stricter
    run: stricter
    beside: [sick]
    from: before 1st pause begins
    to: line 10
    choice: same
    expect:
      - longest pause = longest pause in sick

  - id: work
    run: sick
    view: heap
    from: 1st young collection begins
    to: 1st young collection ends
    choice: alive
    try:
      - history = new byte[1][];
    expect:
      - moved > 55 MB
      - moved < 65 MB
      - eden used at from > 115 MB
      - moved in tried at end < 65 MB

  - id: why
    run: sick
    view: why
    from: 1st pause ends
    choice: xmn

  - id: price
    run: base
    beside: [sick]
    from: before 1st pause begins
    to: line 10
    several: [shorter, more]
    expect:
      - longest pause < 2 ms
      - young collections > young collections in sick
      - pause time > pause time in sick

  - id: challenge
    run: sick
    from: line 10
    challenge:
      change: [flags]
      goal:
        - longest pause <= 2 ms
        - heap size <= 256 MB
        - workers <= 1
      par: young collections
      solution: tuned

  - id: remember
    run: base
    from: line 10
