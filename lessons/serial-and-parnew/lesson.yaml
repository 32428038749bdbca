position: 17
minutes: 9
view: lanes

# The prices fit a survivor space with room to spare, so every young collection copies all of them.
runs:
  exchange: {program: Exchange.java, jdk: 8, flags: -Xms48m -Xmx48m -Xmn24m -XX:SurvivorRatio=2 -verbose:gc}
  daytime: {like: exchange, program: Daytime.java}
  serial: {like: daytime, flags: -XX:+UseSerialGC -XX:ActiveProcessorCount=4}
  parnew: {like: daytime, flags: -XX:+UseParNewGC -XX:ActiveProcessorCount=4}
  crowded: {like: daytime, flags: -XX:+UseParNewGC -XX:ActiveProcessorCount=1 -XX:ParallelGCThreads=4}
  small: {like: daytime, flags: -XX:ActiveProcessorCount=1}
  large: {like: daytime, flags: -XX:+UseParNewGC -XX:ActiveProcessorCount=32}
  serialnight: {like: serial, program: Exchange.java}
  parnewnight: {like: parnew, program: Exchange.java}
  cms: {like: exchange, flags: -XX:+UseConcMarkSweepGC -XX:ActiveProcessorCount=4}
  moved: {like: exchange, flags: -XX:+UseParNewGC -XX:ActiveProcessorCount=4 -XX:ParallelGCThreads=64}
  paired: {like: exchange, flags: -XX:+UseParallelGC -XX:ActiveProcessorCount=4 -XX:ParallelGCThreads=4}

steps:
  - id: puzzle
    run: serial
    from: before 1st pause begins
    to: 1st pause begins, then line 8
    choice: stopped
    expect:
      - workers = 0

  - id: parnew
    run: parnew
    beside: [serial]
    from: 1st pause begins
    to: from, then line 8
    choice: less
    expect:
      - workers = 4
      - young collections at end = 4
      - pause time in parnew at end < 1.6 ms
      - pause time in serial at end > 3.2 ms
      - young collections at end = young collections in serial at end
      - longest pause > 0.25 ms
      - longest pause < 0.4 ms
      - longest pause in serial > 0.8 ms
      - longest pause in serial < 1 ms

  - id: one
    run: crowded
    beside: [small]
    from: 1st pause begins
    to: from, then line 8
    choice: longer
    expect:
      - longest pause > longest pause in small
      - workers in small = 0

  - id: many
    run: large
    from: 1st pause begins
    to: from, then line 8
    number: workers
    expect:
      - workers = 23
      - longest pause > longest pause in parnew

  - id: full
    run: parnewnight
    beside: [serialnight]
    from: line 10
    to: line 11
    choice: same
    expect:
      - full collections = 1
      - longest pause = longest pause in serialnight

  - id: pairs
    run: cms
    from: line 10
    several: [parnewcms, parnewold]
    expect:
      - workers = 4

  - id: challenge
    run: moved
    from: end
    challenge:
      change: [flags]
      goal:
        - longest pause <= 1.3 ms
        - pause time <= 3 ms
        - full collections >= 1
        - processors <= 4
        - heap size <= 48 MB
      par: pause time
      solution: paired

  - id: remember
    run: parnewnight
    beside: [serialnight]
    from: end
