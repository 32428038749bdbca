position: 23
minutes: 10

runs:
  kiosk: {program: Kiosk.java, jdk: 8, flags: -XX:+UseSerialGC -Xms20m -Xmx20m -Xmn10m -XX:+PrintGCDetails}
  silent: {like: kiosk, flags: -XX:-PrintGCDetails}
  deaf: {like: kiosk, flags: -XX:+DisableExplicitGC}
  tuned: {like: deaf, flags: -Xmn13m}
  counter: {program: Counter.java, jdk: 8, flags: -XX:+UseSerialGC -Xms20m -Xmx20m}

steps:
  - id: line
    run: kiosk
    from: 1st pause ends
    choice: young
    expect:
      - young collections = 1

  - id: promoted
    run: kiosk
    view: pauses
    from: 1st pause ends
    number: promoted
    within: 10
    shows:
      answer: catalogue is promoted

  - id: cause
    run: kiosk
    beside: [deaf]
    from: line 14
    to: from, then pause ends
    choice: full
    expect:
      - full collections = 1
      - full collections in deaf at end = 0

  - id: jstat
    run: silent
    view: tools
    from: 25th line 10
    number: young collections

  - id: jmap
    run: kiosk
    view: browser
    from: line 17
    choice: freed
    expect:
      - size of catalogue < 2 MB

  - id: jstack
    run: counter
    view: tools
    from: line 31
    choice: shelf

  - id: challenge
    run: kiosk
    view: occupancy
    from: line 17
    challenge:
      change: [flags]
      goal:
        - full collections = 0
        - heap size <= 20 MB
        - survivor spaces = 2
      par: young collections
      solution: tuned

  - id: remember
    run: kiosk
    view: occupancy
    from: line 17
